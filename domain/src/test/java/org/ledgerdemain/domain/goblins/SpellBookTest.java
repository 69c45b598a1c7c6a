package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.downtime.AbandonProject;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookGiven;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookLost;

class SpellBookTest {
    private static final BookId BOOK = new BookId("red-book");

    private final Table table =
            sourceExample().given(guild(), new RecordBook(BOOK, "The Red Book", GUILD, spells("fire-burst")));

    @Test
    @DisplayName("G12: a book at hand gives +2")
    void claimed() {
        assertThat(table.given(fireBurst().withBook().begin()).receipt(WORK).roll())
                .contains(Term.of("G12", "book", 2));
    }

    @Test
    @DisplayName("G12: a recorded book counts by itself for its holder")
    void recorded() {
        table.when(new GiveBook(BOOK, ILSA.asParty())).then(new BookGiven(BOOK, GUILD, ILSA.asParty()));
        assertThat(table.given(fireBurst().begin()).receipt(WORK).roll())
                .contains(new Term("G12", "book", 2, "red-book"));
    }

    @Test
    @DisplayName("G12: several books give +2 once")
    void once() {
        table.given(
                new GiveBook(BOOK, ILSA.asParty()),
                new RecordBook(null, "Notes", ILSA.asParty(), spells("fire-burst")));
        assertThat(table.given(fireBurst().withBook().begin()).receipt(WORK).modifier())
                .isEqualTo(-1);
    }

    @Test
    @DisplayName("G12: another's book, or one without the spell, gives nothing")
    void noHelp() {
        table.given(new RecordBook(null, "Notes", ILSA.asParty(), spells("weld")));
        assertThat(table.given(fireBurst().begin()).receipt(WORK).modifier()).isEqualTo(-3);
    }

    @Test
    @DisplayName("G12: a book holds spells that exist, and passes to somebody else who exists")
    void refusals() {
        assertThat(table.when(new GiveBook(BOOK, GUILD)).thenRefused("C11", "already-so"))
                .startsWith("The Guild already holds The Red Book.");
        table.when(new GiveBook(BOOK, NOBODY.asParty())).thenRefused("C11", "unknown-id");
        table.when(new RecordBook(null, "Notes", GUILD, spells("wish"))).thenRefused("C11", "unknown-id");
        table.when(new RecordBook(BOOK, "Notes", GUILD, spells("weld"))).thenRefused(null, "id-taken");
    }

    @Test
    @DisplayName("G12: a lost book gives nothing, and counts again once it is found")
    void lost() {
        table.given(new GiveBook(BOOK, ILSA.asParty())).when(new LoseBook(BOOK)).then(new BookLost(BOOK));
        table.when(new LoseBook(BOOK)).thenRefused("C11", "already-so");
        assertThat(new GiveBook(BOOK, GUILD).playedBy(table.campaign())).isEmpty();
        assertThat(table.given(fireBurst().begin()).receipt(WORK).modifier()).isEqualTo(-3);

        table.given(
                new AbandonProject(WORK),
                new GiveBook(BOOK, ILSA.asParty()),
                fireBurst().as(NEXT).begin());
        assertThat(table.receipt(NEXT).modifier()).isEqualTo(-1);
    }
}
