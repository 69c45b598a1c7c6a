package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.invest;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.goblins.BookId;
import org.ledgerdemain.domain.goblins.RecordBook;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.scrolls.BeginCopying;
import org.ledgerdemain.domain.scrolls.BeginDeciphering;
import org.ledgerdemain.domain.scrolls.BeginScribing;

class IdsTest {
    private final Table goblins = Table.goblins().given(mage(ILSA, 1, 10), guild());
    private final Table scrolls = Table.scrolls()
            .given(
                    rareSpell("frost", 1, "magic-user"),
                    magicUser(ILSA, 1),
                    cleric(ODO, 1, "Sun"),
                    studyScroll(scroll("holy"), ODO, "Moon", "bless"));

    static Stream<Arguments> madeUnderGoblins() {
        return Stream.of(
                arguments(named("Élodie d'Arc", "mage"), "elodie-d-arc"),
                arguments(named("魔法使い", "mage"), "caster"),
                arguments(named("Ilsa", "mage"), "ilsa-4"),
                arguments(
                        new AddCaster(null, null, "cleric", 7, null, null, null, null, null, null, true),
                        "level-7-cleric"),
                arguments(
                        new org.ledgerdemain.domain.goblins.EnterCaster(
                                named("Vex", "mage"), null, null, null, null, null, null, null),
                        "vex"),
                arguments(new AddContact(null, "(The Temple)"), "the-temple"),
                arguments(
                        new DefineSpell(null, "Marsh Light", order(1), List.of("mind"), null, null, null, null),
                        "marsh-light"),
                arguments(new RecordBook(null, "Red Book", GUILD, spells("rust")), "red-book"),
                arguments(new Borrow(null, ILSA.asParty(), GUILD, coins(1), null, null), "debt-4"),
                arguments(
                        new org.ledgerdemain.domain.goblins.BeginResearch(
                                null, ILSA, spell("rust"), null, null, null, null),
                        "research-4"));
    }

    static Stream<Arguments> madeUnderScrolls() {
        return Stream.of(
                arguments(
                        new org.ledgerdemain.domain.scrolls.EnterCaster(
                                named("Vex", "cleric"), null, null, null, null, null, null, null, null, null),
                        "vex"),
                arguments(castingScroll(null, ILSA, "fly"), "scroll-6"),
                arguments(new BeginScribing(null, ILSA, spell("sleep")), "scroll-6"),
                arguments(new BeginCopying(null, ILSA, giftOf(ILSA, 1)), "scroll-6"),
                arguments(new BeginDeciphering(null, ODO, scroll("holy")), "deciphering-6"),
                arguments(invest(null, ILSA, "frost", 2000), "research-6"));
    }

    @ParameterizedTest
    @MethodSource("madeUnderGoblins")
    @DisplayName("C13: an id that is left out is made from the name, or from the kind and the entry's number")
    void picked(MakingCommand command, String id) {
        assertMade(goblins, command, id);
    }

    @ParameterizedTest
    @MethodSource("madeUnderScrolls")
    @DisplayName("C13: so are the ids of scrolls and of the work on them")
    void pickedUnderScrolls(MakingCommand command, String id) {
        assertMade(scrolls, command, id);
    }

    @Test
    @DisplayName("C13: casters and contacts share one set of ids")
    void taken() {
        goblins.when(new AddContact(ILSA.asParty(), "Another")).thenRefused(null, "id-taken");
        goblins.when(mage(new CasterId("guild"), 1, 10)).thenRefused(null, "id-taken");
    }

    @Test
    @DisplayName("C13: an id made from a long or a used stem is still well formed and free")
    void stems() {
        goblins.given(mage(new CasterId("ilsa-2"), 1, 10));
        assertThat(Ids.unused(goblins.campaign(), "ilsa", CasterId::new).value())
                .isEqualTo("ilsa-3");
        assertThat(Ids.unused(goblins.campaign(), "x".repeat(200), CasterId::new)
                        .value())
                .matches(Ids.SHAPE);
        assertThat(Ids.slug("x".repeat(120), "caster")).hasSizeLessThan(57);
    }

    @Test
    @DisplayName("C13: an id knows whose affair its thing is")
    void concerns() {
        goblins.given(
                mage(BRAM, 1, 10),
                borrow(ILSA, BRAM.asParty(), 1),
                attempt(BRAM, "rust").begin(),
                new RecordBook(new BookId("notes"), "Notes", ILSA.asParty(), spells("rust")));
        assertThat(Stream.of(ILSA, GUILD, LOAN, WORK, new BookId("notes"), spell("rust"))
                        .map(id -> id.concerns(goblins.campaign()).toList()))
                .containsExactly(
                        List.of(ILSA), List.of(), List.of(ILSA, BRAM), List.of(BRAM), List.of(ILSA), List.of());
        assertThat(Caster.ALL.placeOf(goblins.campaign(), BRAM)).isEqualTo(2);
    }

    @Test
    @DisplayName("C13: the rules themselves pick no id")
    void missing() {
        assertThat(goblins.game()
                        .decide(goblins.campaign(), new AddContact(null, "Temple"))
                        .objection()
                        .map(Refusal::type))
                .contains(Refusal.INVALID_FIELD);
    }

    private static void assertMade(Table table, MakingCommand command, String id) {
        var recorded =
                (MakingCommand) table.when(command).thenAccepted().command().command();
        assertThat(recorded.madeId().value()).isEqualTo(id);
        assertThat(recorded.madeId().existsIn(table.campaign())).isTrue();
        table.when(recorded).thenRefused(null, "id-taken");
    }

    private static AddCaster named(String name, String casterClass) {
        return new AddCaster(null, name, casterClass, 1, null, null, null, null, null, null, null);
    }
}
