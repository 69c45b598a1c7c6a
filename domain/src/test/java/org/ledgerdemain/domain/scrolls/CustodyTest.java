package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.scrolls.CustodyCommand.DamageScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.GiveScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LendScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LoseScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.ProtectScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.RecoverScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.StealScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollDestroyed;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollRecovered;

class CustodyTest {
    private static final ScrollId SECOND = giftOf(ILSA, 2);
    private static final PartyId OWNER = ILSA.asParty();
    private static final PartyId OTHER = BRAM.asParty();

    private final Table table = Table.scrolls().given(magicUser(ILSA, 3), magicUser(BRAM, 1), guild());

    static Stream<Arguments> moves() {
        return Stream.of(
                arguments(new GiveScroll(SECOND, OTHER), new Custody(OTHER, OTHER, null), ScrollStatus.KEPT),
                arguments(new LendScroll(SECOND, GUILD), new Custody(OWNER, GUILD, null), ScrollStatus.KEPT),
                arguments(new StealScroll(SECOND, OTHER), new Custody(OWNER, OTHER, null), ScrollStatus.STOLEN),
                arguments(new StealScroll(SECOND, null), new Custody(OWNER, null, null), ScrollStatus.STOLEN),
                arguments(
                        new HideScroll(SECOND, "the tower"), new Custody(OWNER, null, "the tower"), ScrollStatus.KEPT),
                arguments(new LoseScroll(SECOND), new Custody(OWNER, null, null), ScrollStatus.LOST));
    }

    @ParameterizedTest
    @MethodSource("moves")
    @DisplayName("S11: a scroll is given, lent, stolen, hidden or lost, and then recovered")
    void moved(Command move, Custody custody, ScrollStatus status) {
        assertThat(table.given(move).scroll(SECOND))
                .extracting(Scroll::custody, Scroll::status)
                .containsExactly(custody, status);
        assertThat(table.given(new RecoverScroll(SECOND, OWNER)).scroll(SECOND))
                .extracting(Scroll::custody, Scroll::status)
                .containsExactly(new Custody(custody.owner(), OWNER, null), ScrollStatus.KEPT);
    }

    @Test
    @DisplayName("S11: a lost scroll takes its own spells out of the next study, and not out of today's")
    void lost() {
        table.given(study(ILSA), new LoseScroll(SECOND), prepareAndCast(ILSA, "knock"), new BeginMorning(null, null));
        table.when(prepare(ILSA, "knock")).thenRefused("S3", "spell-not-studied");
        table.when(prepare(ILSA, "sleep")).thenAccepted();
    }

    @Test
    @DisplayName("S11: a scroll that nobody has must be recovered before anything else")
    void outOfReach() {
        table.given(new LoseScroll(SECOND));
        assertThat(table.when(new GiveScroll(SECOND, OTHER)).thenRefused("S11", "scroll-out-of-reach"))
                .isEqualTo("That scroll is lost. Recover it first.");
        table.when(new RecoverScroll(SECOND, null)).then(new ScrollRecovered(SECOND, OWNER));
    }

    @Test
    @DisplayName("S11: a scroll does not pass to the hands that hold it")
    void sameHands() {
        for (Command move : List.of(
                new GiveScroll(SECOND, OWNER),
                new LendScroll(SECOND, OWNER),
                new StealScroll(SECOND, OWNER),
                new RecoverScroll(SECOND, null))) {
            table.when(move).thenRefused("C11", "already-so");
        }
    }

    @Test
    @DisplayName("S11: treasure in a hiding place has no owner until somebody finds it")
    void treasure() {
        ScrollId loot = scroll("loot");
        table.given(new PlaceScroll(loot, ScrollKind.CASTING, spells("fly"), null, "the crypt", null, Protection.TUBE));
        assertThat(table.scroll(loot))
                .extracting(Scroll::custody, Scroll::protection)
                .containsExactly(new Custody(null, null, "the crypt"), Protection.TUBE);
        table.when(new RecoverScroll(loot, null)).thenRefused(null, "invalid-field");
        assertThat(table.given(new RecoverScroll(loot, OTHER)).scroll(loot).custody())
                .isEqualTo(new Custody(OTHER, OTHER, null));
    }

    @Test
    @DisplayName("S11: a scroll is written for one class, which is its holder's where the spells allow")
    void oneClass() {
        table.when(studyScroll(null, ILSA, null, "fly", "bless")).thenRefused(null, "invalid-field");
        table.given(
                cleric(ODO, 1, null),
                new DefineSpell(
                        spell("glow"), "Glow", order(1), List.of("magic-user", "cleric"), null, null, null, null),
                studyScroll(scroll("loot"), ODO, null, "glow"));
        assertThat(table.scroll(scroll("loot")).writing().casterClass()).isEqualTo("cleric");
    }

    @ParameterizedTest
    @EnumSource(Protection.class)
    @DisplayName("S11: protection is on show, and the GM alone rules what it stops")
    void protection(Protection protection) {
        assertThat(table.given(new ProtectScroll(SECOND, protection))
                        .scroll(SECOND)
                        .protection())
                .isEqualTo(protection);
        table.when(new DamageScroll(SECOND, Mishap.FIRE, null)).then(new ScrollDestroyed(SECOND, Mishap.FIRE));
        table.when(new RecoverScroll(SECOND, null)).thenRefused("S11", "scroll-gone");
    }

    @Test
    @DisplayName("S11: damage spoils the spells that the GM names")
    void damage() {
        table.given(new DamageScroll(SECOND, Mishap.SPILL, spells("knock", "esp")), study(ILSA));
        table.when(prepare(ILSA, "knock")).thenRefused("S3", "spell-not-studied");
        table.when(prepare(ILSA, "levitate")).thenAccepted();
        assertThat(table.when(new DamageScroll(SECOND, Mishap.SPILL, spells("levitate", "esp")))
                        .thenRefused("S11", "spell-not-on-scroll"))
                .startsWith("That scroll does not hold ESP.");
    }

    @Test
    @DisplayName("S11: a scroll with no spell left is destroyed")
    void nothingLeft() {
        table.when(new DamageScroll(
                        SECOND, Mishap.CRUSHING, table.scroll(SECOND).spells()))
                .then(new ScrollDestroyed(SECOND, Mishap.CRUSHING));
    }

    @Test
    @DisplayName("S11: a scroll is spoken of by its spells or its level, and is the affair of its owner and its holder")
    void spokenOf() {
        table.given(studyScroll(scroll("loot"), ILSA, null, "fly", "sleep"), new LendScroll(SECOND, OTHER));
        assertThat(Phrase.of(table.campaign(), "{}; {}; {}", SECOND, scroll("loot"), scroll("none")))
                .isEqualTo("a level-2 magic-user study scroll; a study scroll of Fly and Sleep; none");
        assertThat(SECOND.concerns(table.campaign())).containsExactly(ILSA, BRAM);
    }
}
