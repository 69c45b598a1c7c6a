package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.orders;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.vancian.VancianPlays.BOOK;
import static org.ledgerdemain.domain.vancian.VancianPlays.inMind;
import static org.ledgerdemain.domain.vancian.VancianPlays.item;
import static org.ledgerdemain.domain.vancian.VancianPlays.memorize;
import static org.ledgerdemain.domain.vancian.VancianPlays.morning;
import static org.ledgerdemain.domain.vancian.VancianPlays.pick;
import static org.ledgerdemain.domain.vancian.VancianPlays.priest;
import static org.ledgerdemain.domain.vancian.VancianPlays.terms;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.items.ItemCustodyCommand.DestroyItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LoseItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.RecoverItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.StealItem;
import org.ledgerdemain.domain.items.ItemEvent;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.rulebook.DefineSpell;

class SpellBookTest {
    private final Table table = Table.vancian().given(wizard(ILSA, 3));

    @Test
    @DisplayName("V5: a new caster fills the book at once and for nothing")
    void aNewCasterFillsTheBook() {

        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(1, 1, 2));
        table.when(playerOf(ILSA), pick(ILSA, "sleep"))
                .thenIncludes(
                        new SpellLearned(ILSA, spell("sleep"), Learning.FREE_PICK),
                        new ItemEvent.SpellWritten(BOOK, spell("sleep")));
        table.when(pick(ILSA, "sleep")).thenRefused("G6", "spell-already-known");
        table.when(pick(ILSA, "bless")).thenRefused("V5", "not-on-lists");
        table.when(pick(ILSA, "fly")).thenRefused("V5", "order-too-high");
        table.given(pick(ILSA, "light")).when(pick(ILSA, "shield")).thenRefused("V5", "book-full");
        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(2));
        assertThat(item(table, BOOK).spells()).isEqualTo(spells("sleep", "light"));
        assertThat(table.given(new RenameCaster(ILSA, "Ilse")).campaign())
                .extracting(BOOK::inWords)
                .isEqualTo("Ilse's spell book");
        assertThat(table.purse(ILSA)).isEqualTo(RICH);
        table.given(priest(ODO, 2)).when(pick(ODO, "bless")).thenRefused("V5", "keeps-no-book");
    }

    @Test
    @DisplayName("V5: a blank from a later level takes a mentor seven days")
    void aBlankFromALaterLevel() {

        filled().given(new ChangeLevel(ILSA, 4)).when(pick(ILSA, "knock")).thenRefused("V5", "no-free-pick");
        table.when(playerOf(ILSA), mentor(WORK, "knock")).thenRefused(null, "not-allowed");
        assertThat(terms(table.given(mentor(WORK, "knock")), WORK)).containsExactly(0L, 7L);
        assertThat(table.fork().given(days(6)).known(ILSA)).doesNotContainKey(spell("knock"));
        table.fork()
                .given(new PauseProject(WORK))
                .when(mentor(NEXT, "levitate"))
                .thenRefused("V5", "book-full");
        table.when(mentor(NEXT, "knock")).thenRefused("V5", "already-being-learned");
        table.when(days(7))
                .thenIncludes(
                        new SpellLearned(ILSA, spell("knock"), Learning.MENTOR),
                        new ItemEvent.SpellWritten(BOOK, spell("knock")));
    }

    @Test
    @DisplayName("V5: a gift takes a blank, unless books are not limited")
    void aGiftTakesABlankUnless() {

        table.given(grant(ILSA, "web"));
        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(1, 1));
        table.when(mentor(WORK, "knock")).thenRefused("V5", "book-full");
        table.given(option("book-is-limited", false), pick(ILSA, "levitate"), mentor(WORK, "knock"))
                .when(mentor(NEXT, "invisibility"))
                .thenRefused("C5", "already-booked");
    }

    @Test
    @DisplayName("V5: the invention of another caster is neither free nor to be had from a mentor")
    void theInventionOfAnotherCasterIs() {

        table.given(
                wizard(BRAM, 1),
                new DefineSpell(
                        spell("own"),
                        "Own",
                        order(1),
                        List.of("magic-user"),
                        null,
                        null,
                        null,
                        null,
                        BRAM,
                        null,
                        null));
        table.when(pick(ILSA, "own")).thenRefused("C10", "anothers-invention");
        table.when(mentor(WORK, "own")).thenRefused("C10", "anothers-invention");
    }

    @Test
    @DisplayName("V6: without the book nothing is memorized, but what is in mind stays")
    void withoutTheBookNothingIsMemorized() {

        filled().given(memorize(ILSA, "light", "sleep"), cast(ILSA, "light"), new LoseItem(BOOK), morning());
        assertThat(inMind(table, ILSA)).isEqualTo(spells("sleep"));
        table.when(memorize(ILSA, "sleep")).thenRefused("V6", "book-not-at-hand");
        assertThat(inMind(table.given(new RecoverItem(BOOK, null), morning()), ILSA))
                .isEqualTo(spells("light", "sleep"));
    }

    @Test
    @DisplayName("V6: rewriting two spells of order 1 and one of order 2 takes 4,000 gp and 28 days")
    void rewritingTwoSpellsOfOrderAnd() {

        filled().when(new BeginRewriting(WORK, ILSA, null)).thenRefused("V6", "nothing-to-rewrite");
        table.given(new DestroyItem(BOOK))
                .when(playerOf(ILSA), new BeginRewriting(WORK, ILSA, null))
                .thenAccepted();
        assertThat(terms(table, WORK)).containsExactly(4_000L, 28L);
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 4_000);
        table.when(new BeginRewriting(NEXT, ILSA, null)).thenRefused("C5", "already-booked");
        table.given(days(27)).when(memorize(ILSA, "web")).thenRefused("V6", "book-not-at-hand");
        assertThat(inMind(table.given(days(1), memorize(ILSA, "web")), ILSA)).isEqualTo(spells("web"));
    }

    @Test
    @DisplayName("V6: a part can be rewritten first, and a new spell goes into a new book")
    void aPartCanBeRewrittenFirst() {

        filled().given(new StealItem(BOOK, null), grant(ILSA, "knock"));
        table.when(new BeginRewriting(WORK, ILSA, spells("knock"))).thenRefused("V6", "nothing-to-rewrite");
        table.given(new BeginRewriting(WORK, ILSA, spells("sleep")), days(7));
        assertThat(item(table, new ItemId("ilsa-book-2")).spells()).isEqualTo(spells("knock", "sleep"));
        assertThat(OwnBook.lacking(table.campaign(), table.sheet(ILSA))).isEqualTo(spells("light", "web"));
    }

    @Test
    @DisplayName("V6: the book of another is no source, even for a spell that one knows")
    void theBookOfAnotherIsNo() {

        filled().given(
                        wizard(BRAM, 1),
                        pick(BRAM, "sleep"),
                        new LoseItem(new ItemId("bram-book")),
                        new GiveItem(BOOK, BRAM.asParty()))
                .when(memorize(BRAM, "sleep"))
                .thenRefused("V6", "book-not-at-hand");
        table.when(UseItem.of(BRAM, BOOK, spell("sleep"))).thenRefused("C19", "book-is-not-used");
    }

    private Table filled() {
        return table.given(pick(ILSA, "sleep"), pick(ILSA, "light"), pick(ILSA, "web"));
    }

    private static LearnFromMentor mentor(ProjectId project, String id) {
        return new LearnFromMentor(project, ILSA, spell(id));
    }
}
