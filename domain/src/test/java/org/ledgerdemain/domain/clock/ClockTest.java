package org.ledgerdemain.domain.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.Agenda.Due;
import org.ledgerdemain.domain.clock.Agenda.DueKind;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.goblins.Pace;
import org.ledgerdemain.domain.money.Borrow;

class ClockTest {
    private final Table table =
            Table.goblins().given(mage(ILSA, 1, 10), grant(ILSA, "rust"), memorize(ILSA, "rust"), cast(ILSA, "rust"));

    @Test
    @DisplayName("C1: the clock starts at dawn of day 1, and hours carry into days")
    void moves() {
        assertThat(table.now()).isEqualTo(new GameTime(1, 0));
        assertThat(table.given(hours(20), new AdvanceClock(2, 30, null)).now()).isEqualTo(new GameTime(5, 2));
        assertThat(table.given(dawn()).now()).isEqualTo(new GameTime(6, 0));
        assertThat(table.given(new BeginMorning(null, null)).now()).isEqualTo(new GameTime(7, 0));
    }

    @Test
    @DisplayName("C1: spent slots return at dawn, and not an hour before")
    void dawnRestores() {
        assertThat(table.given(hours(23)).slotsLeft(ILSA)).startsWith("0");
        assertThat(table.given(hours(1)).slotsLeft(ILSA)).startsWith("1");
    }

    @Test
    @DisplayName("C1: a move across many dawns brings them back once")
    void once() {
        table.when(days(9)).then(new ClockAdvanced(Hours.ofDays(9)), new DawnCame(List.of()));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("1 0 0 0 0 0");
    }

    @Test
    @DisplayName("C1: for a caster who got no rest, the old day's limits stand until they do")
    void unrested() {
        table.given(npc(BRAM, "mage", 1), cast(BRAM, "rust"), new AdvanceClock(2, null, List.of(ILSA)));
        assertThat(table.slotsLeft(ILSA)).startsWith("0");
        assertThat(table.slotsLeft(BRAM)).startsWith("1");
        assertThat(table.given(dawn()).slotsLeft(ILSA)).startsWith("1");
    }

    @Test
    @DisplayName("C1: the clock has a last day")
    void lastDay() {
        IntStream.range(0, 99).forEach(century -> table.given(days(Limits.CLOCK_STEP_DAYS)));
        assertThat(table.given(days(Limits.CLOCK_STEP_DAYS - 1)).now().day()).isEqualTo(Limits.LAST_DAY);
        table.when(dawn()).thenRefused(null, "limit-reached");
    }

    @Test
    @DisplayName("C1: the clock runs to the next thing that comes due, and what is overdue stays on the agenda")
    void agenda() {
        table.given(
                guild(),
                attempt(ILSA, "kindle").at(Pace.QUADRUPLE).begin(),
                new Borrow(LOAN, ILSA.asParty(), GUILD, coins(5), 2, null));
        assertThat(table.given(new AdvanceToNext(null)).now()).isEqualTo(new GameTime(2, 0));
        assertThat(table.given(new AdvanceToNext(null)).now()).isEqualTo(new GameTime(2, 6));
        table.when(new AdvanceToNext(null)).thenRefused("C1", "nothing-comes-due");
        assertThat(Agenda.of(table.campaign()))
                .containsExactly(
                        new Due(new GameTime(2, 0), DueKind.DEBT, LOAN, ILSA.asParty()),
                        new Due(new GameTime(2, 6), DueKind.ROLL, WORK, ILSA.asParty()));
    }

    @Test
    @DisplayName("C1: a paused project and a debt with no due day are not on the agenda")
    void notOnTheAgenda() {
        table.given(guild(), attempt(ILSA, "kindle").begin(), new PauseProject(WORK), borrow(ILSA, GUILD, 5));
        assertThat(Agenda.of(table.campaign())).isEmpty();
    }
}
