package org.ledgerdemain.domain.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.turns;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.DebtEvent.InterestAccrued;
import org.ledgerdemain.domain.money.Interest;

class TurnsTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10));

    @Test
    @DisplayName("C16: 5 turns, then 2 hours, then 1 turn end on hour 3, minute 0")
    void theMinuteStays() {
        table.when(turns(5)).then(new ClockAdvanced(Hours.NONE, 50));
        assertThat(table.given(hours(2)).now()).isEqualTo(new GameTime(1, 2, 50));
        assertThat(table.now().inWords(table.campaign())).isEqualTo("day 1, hour 2, minute 50");
        table.when(new PassTurns(null, null)).then(new ClockAdvanced(new Hours(1), -50));
        assertThat(table.now()).isEqualTo(new GameTime(1, 3));
    }

    @Test
    @DisplayName("C16: a move to dawn, or to what is due, ends on minute 0")
    void toDawn() {
        assertThat(table.given(turns(2), dawn()).now()).isEqualTo(new GameTime(2, 0));
        table.given(turns(1), attempt(ILSA, "rust").begin(), turns(3), new AdvanceToNext(null));
        assertThat(table.now()).isEqualTo(new GameTime(7, 0));
    }

    @Test
    @DisplayName("C16: six turns bring all that an hour does, and work and interest count from the top of theirs")
    void anHour() {
        table.given(
                guild(),
                hours(23),
                turns(4),
                attempt(ILSA, "rust").begin(),
                new Borrow(LOAN, ILSA.asParty(), GUILD, coins(100), null, new Interest(10, 5)),
                days(4),
                hours(23),
                turns(1));
        assertThat(table.project(WORK).status()).isEqualTo(ProjectStatus.RUNNING);
        table.when(turns(1)).thenIncludes(new InterestAccrued(LOAN, 1, coins(10)), new ProjectTimeUp(WORK));
        assertThat(table.now()).isEqualTo(new GameTime(6, 23));
        table.when(new PassTurns(6, List.of(ILSA))).then(new ClockAdvanced(new Hours(1)), new DawnCame(List.of(ILSA)));
    }

    @ParameterizedTest
    @CsvSource({"1, 1 turn", "24, 24 turns", "25, 4 hours and 1 turn", "144, 1 day"})
    void aLengthIsToldInTurnsWhileItIsShort(int turns, String words) {
        assertThat(new Turns(turns).inWords(table.campaign())).isEqualTo(words);
    }
}
