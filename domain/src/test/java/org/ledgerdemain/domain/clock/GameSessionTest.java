package org.ledgerdemain.domain.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.ClockEvent.SessionOpened;
import org.ledgerdemain.domain.history.Entry;

class GameSessionTest {
    private final Table table = Table.goblins();

    @Test
    @DisplayName("C2: game sessions are numbered in turn, and keep the game time at which they opened and closed")
    void numbered() {
        table.given(
                new OpenSession(null, "The crypt"),
                days(2),
                new CloseSession(),
                days(1),
                new OpenSession(null, null),
                hours(3),
                new CloseSession());
        assertThat(GameSession.all(table.campaign()))
                .containsExactly(
                        new GameSession(1, "The crypt", new GameTime(1, 0), new GameTime(3, 0)),
                        new GameSession(2, null, new GameTime(4, 0), new GameTime(4, 3)));
    }

    @Test
    @DisplayName("C2: one game session is open at a time, and a number is used once")
    void oneAtATime() {
        table.when(new CloseSession()).thenRefused("C2", "no-open-session");
        table.given(new OpenSession(12, null))
                .when(new OpenSession(null, null))
                .thenRefused("C2", "session-already-open");
        table.given(new CloseSession()).when(new OpenSession(12, null)).thenRefused(null, "id-taken");
        table.when(new OpenSession(null, null)).then(new SessionOpened(13, null));
    }

    @Test
    @DisplayName("C2: an entry belongs to the open game session or to a gap, and carries both times and its author")
    void entries() {
        var sessions = new ArrayList<Integer>();
        for (Command command :
                List.of(guild(), new OpenSession(null, null), hours(30), new CloseSession(), mage(ILSA, 1, 10))) {
            sessions.add(table.given(command).timeline().newest().session());
        }
        assertThat(sessions).containsExactly(null, 1, 1, 1, null);
        assertThat(table.timeline().newest())
                .extracting(Entry::time, Entry::recordedAt, Entry::by)
                .containsExactly(new GameTime(2, 6), Instant.EPOCH, Table.GM);
    }
}
