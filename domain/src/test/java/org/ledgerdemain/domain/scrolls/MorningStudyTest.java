package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LoseScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.RecoverScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.StealScroll;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.StudyEvent.ScrollsStudied;

class MorningStudyTest {
    private final Table table = Table.scrolls().given(magicUser(ILSA, 3));

    @Test
    @DisplayName("S3: one caster's study opens their scrolls and leaves the clock alone")
    void opens() {
        assertThat(table.readiness(ILSA).studied()).isFalse();
        table.when(study(ILSA)).then(new ScrollsStudied(ILSA, List.of(giftOf(ILSA, 1), giftOf(ILSA, 2))));
        assertThat(table.readiness(ILSA).studied()).isTrue();
        table.when(prepare(ILSA, "knock")).thenAccepted();
    }

    @Test
    @DisplayName("S3: without study nothing is prepared, and study lapses at dawn, rested or not")
    void lapses() {
        table.when(prepare(ILSA, "sleep")).thenRefused("S3", "not-studied");
        table.given(study(ILSA), hours(23), prepareAndCast(ILSA, "light"), sleeplessNight(ILSA));
        table.when(prepare(ILSA, "sleep")).thenRefused("S3", "not-studied");
    }

    @Test
    @DisplayName("S3: study is once a day")
    void once() {
        table.given(study(ILSA)).when(study(ILSA)).thenRefused("S3", "already-studied");
    }

    @Test
    @DisplayName("S3: study falls in hours 0 to 5")
    void morningOnly() {
        table.given(hours(5), study(ILSA), dawn(), hours(6));
        assertThat(table.when(study(ILSA)).thenRefused("S3", "too-late-to-study"))
                .startsWith("It is hour 6, and study falls in hours 0 to 5.");
        table.given(number("last-study-hour", 6)).when(study(ILSA)).thenAccepted();
    }

    @Test
    @DisplayName("S3: nobody studies in a fight")
    void notInAFight() {
        table.given(new BeginFight(null)).when(study(ILSA)).thenRefused("S3", "study-in-a-fight");
    }

    @Test
    @DisplayName("S3: a scroll that is hidden, unread or come by after the study is not open")
    void onlyWhatIsAtHand() {
        table.given(
                rareSpell("frost", 1, "magic-user"),
                studyScroll(scroll("loot"), ILSA, null, "frost"),
                new HideScroll(giftOf(ILSA, 2), "the tower"));
        table.given(study(ILSA), new RecoverScroll(giftOf(ILSA, 2), null));
        table.when(prepare(ILSA, "frost")).thenRefused("S3", "spell-not-studied");
        table.when(prepare(ILSA, "knock")).thenRefused("S3", "spell-not-studied");
    }

    @Test
    @DisplayName("S3: with no scroll at hand there is nothing to study")
    void nothingToStudy() {
        table.given(new LoseScroll(giftOf(ILSA, 1)), new LoseScroll(giftOf(ILSA, 2)));
        table.when(study(ILSA)).thenRefused("S3", "nothing-to-study");
    }

    @Test
    @DisplayName("S3: nothing is cast from a study scroll")
    void notForCasting() {
        assertThat(table.when(new CastFromScroll(ILSA, giftOf(ILSA, 1), null))
                        .thenRefused("S3", "wrong-kind-of-scroll"))
                .isEqualTo("That is a study scroll. Choose a casting scroll.");
    }

    @Test
    @DisplayName("S3: the party's morning runs to the next dawn, has everyone with a scroll study, and ends at hour 1")
    void partyMorning() {
        table.given(magicUser(BRAM, 1), new LoseScroll(giftOf(BRAM, 1)), npc(ODO, "cleric", 2), hours(20));
        table.when(new BeginMorning(null, null))
                .then(
                        new ClockAdvanced(new Hours(4)),
                        new DawnCame(List.of()),
                        new ScrollsStudied(ILSA, List.of(giftOf(ILSA, 1), giftOf(ILSA, 2))),
                        new ClockAdvanced(new Hours(1)));
    }

    @Test
    @DisplayName("S3: the morning may be for a few, and takes as long as the rulebook says")
    void namedParty() {
        table.given(magicUser(BRAM, 1), number("study-hours", 3), new BeginMorning(List.of(BRAM), null));
        assertThat(List.of(
                        table.readiness(ILSA).studied(), table.readiness(BRAM).studied()))
                .containsExactly(false, true);
        assertThat(table.now()).isEqualTo(new GameTime(2, 3));
    }

    @Test
    @DisplayName("C9: an NPC counts as having studied the scrolls that they hold")
    void npcs() {
        table.given(npc(BRAM, "magic-user", 3), hours(12), new StealScroll(giftOf(BRAM, 2), null));
        assertThat(table.readiness(BRAM).studied()).isTrue();
        table.when(prepareAndCast(BRAM, "sleep")).thenAccepted();
        table.when(prepare(BRAM, "knock")).thenRefused("S3", "spell-not-studied");
    }
}
