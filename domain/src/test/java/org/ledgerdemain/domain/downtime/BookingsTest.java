package org.ledgerdemain.domain.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.resume;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.CameBack;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRevived;
import org.ledgerdemain.domain.casters.CasterEvent.WentAdventuring;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.RetireCaster;
import org.ledgerdemain.domain.casters.ReviveCaster;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectAbandoned;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectPaused;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectResumed;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;

class BookingsTest {
    /** Ilsa's research runs from day 1 to day 12, with Bram full-time and Odo consulting. */
    private final Table table = sourceExample()
            .given(
                    mage(BRAM, 7, 10),
                    mage(ODO, 5, 10),
                    fireBurst().helpedBy(fullTime(BRAM), consulting(ODO)).begin());

    @Test
    @DisplayName("C5: research and full-time help are bookings, one at a time")
    void oneAtATime() {
        table.when(rust(ILSA)).thenRefused("C5", "already-booked");
        assertThat(table.when(rust(BRAM)).thenRefused("C5", "already-booked"))
                .startsWith("Bram is booked for research on Fire Burst until day 12.");
        table.when(attempt(ODO, "rust").as(NEXT).helpedBy(fullTime(BRAM)).begin())
                .thenRefused("C5", "already-booked");
    }

    @Test
    @DisplayName("C5: consulting books nothing, and different casters' projects run side by side, each to its own hour")
    void sideBySide() {
        table.given(attempt(ODO, "rust").as(NEXT).helpedBy(consulting(BRAM)).begin());
        table.when(days(40))
                .then(
                        new ClockAdvanced(Hours.ofDays(40)),
                        new ProjectTimeUp(NEXT),
                        new ProjectTimeUp(WORK),
                        new DawnCame(List.of()));
        assertThat(List.of(table.project(NEXT).endsAt(), table.project(WORK).endsAt()))
                .containsExactly(new GameTime(6, 0), new GameTime(12, 0));
    }

    @Test
    @DisplayName("C5: a booking ends on time though its roll still waits, but the same spell waits for that roll")
    void endsBeforeTheRoll() {
        table.given(days(11)).when(fireBurst().as(NEXT).begin()).thenRefused("C5", "research-under-way");
        table.given(
                rust(ILSA),
                attempt(BRAM, "fire-burst").as(new ProjectId("third")).begin());
        assertThat(table.project(WORK).status()).isEqualTo(ProjectStatus.AWAITING_ROLL);
    }

    @Test
    @DisplayName("C5: the roll is made when the time is up, and once")
    void rollWhenDue() {
        assertThat(table.given(hours(263)).when(d20(WORK, 20)).thenRefused("C5", "research-not-finished"))
                .endsWith("needs 1 hour more. Let the time pass first.");
        assertThat(table.given(new PauseProject(WORK)).when(d20(WORK, 20)).thenRefused("C5", "research-not-finished"))
                .endsWith("Resume it, and let the time pass.");
        table.given(resume(WORK), hours(1), d20(WORK, 5)).when(d20(WORK, 20)).thenRefused("C5", "wrong-project-status");
    }

    @Test
    @DisplayName("C5: a booking does not stop a caster from casting")
    void casting() {
        table.given(memorize(ILSA, "shape-flame"))
                .when(cast(ILSA, "shape-flame"))
                .thenAccepted();
    }

    @Test
    @DisplayName("C5: time spent paused does not count")
    void paused() {
        table.given(days(4), new PauseProject(WORK), days(30));
        assertThat(table.project(WORK).progress().leftAt(table.now())).isEqualTo(Hours.ofDays(7));
        assertThat(table.given(resume(WORK)).project(WORK).endsAt()).isEqualTo(new GameTime(42, 0));
    }

    @Test
    @DisplayName("C5: a paused project books nobody, and resumes only when all whom it books are free")
    void resumingNeedsEveryone() {
        table.given(new PauseProject(WORK), rust(BRAM)).when(resume(WORK)).thenRefused("C5", "already-booked");
        table.when(resume(WORK, ILSA)).thenRefused("C8", "not-an-assistant");
        assertThat(table.given(resume(WORK, BRAM)).project(WORK).workers()).containsExactly(ILSA);
    }

    @Test
    @DisplayName("C5: abandoning refunds nothing and frees the assistants")
    void abandoned() {
        table.when(new AbandonProject(WORK)).then(new ProjectAbandoned(WORK));
        assertThat(table.project(WORK).status()).isEqualTo(ProjectStatus.ABANDONED);
        table.when(rust(BRAM)).thenAccepted();
    }

    @Test
    @DisplayName("C5: each step is for a project at the right stage")
    void stages() {
        table.when(resume(WORK)).thenRefused("C5", "wrong-project-status");
        table.given(new AbandonProject(WORK)).when(new PauseProject(WORK)).thenRefused("C5", "wrong-project-status");
        table.when(new AbandonProject(WORK)).thenRefused("C5", "wrong-project-status");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ilsa", "bram"})
    @DisplayName("C5: a project pauses while its researcher or a full-time assistant is adventuring")
    void adventuring(CasterId away) {
        table.given(days(1))
                .when(setOut(away))
                .then(new WentAdventuring(away), new ProjectPaused(WORK, PauseCause.ABSENCE));
        table.given(days(3)).when(resume(WORK)).thenRefused("C5", "adventuring");
        assertThat(table.given(comeBack(away)).project(WORK).endsAt()).isEqualTo(new GameTime(15, 0));
    }

    @Test
    @DisplayName("C5: a consultant may go adventuring, but begins nothing there")
    void consultantAway() {
        table.when(setOut(ODO)).then(new WentAdventuring(ODO));
        table.when(rust(ODO)).thenRefused("C5", "adventuring");
    }

    @Test
    @DisplayName("C5: a project goes on by itself only when the last of them is back")
    void lastOneBack() {
        table.given(setOut(ILSA, BRAM)).when(comeBack(ILSA)).then(new CameBack(ILSA));
        table.when(comeBack(BRAM)).then(new CameBack(BRAM), new ProjectResumed(WORK));
    }

    @Test
    @DisplayName("C5: a return does not resume a project whose assistant has taken other work")
    void assistantBusy() {
        table.given(setOut(ILSA), rust(BRAM)).when(comeBack(ILSA)).then(new CameBack(ILSA));
    }

    @Test
    @DisplayName("C5: a return does not resume a project that was paused by choice")
    void pausedByChoice() {
        table.given(new PauseProject(WORK), setOut(ILSA)).when(comeBack(ILSA)).then(new CameBack(ILSA));
    }

    @Test
    @DisplayName("C8: death pauses a project, and revival takes it up again")
    void death() {
        table.when(new RecordDeath(ILSA)).then(new CasterDied(ILSA), new ProjectPaused(WORK, PauseCause.ABSENCE));
        table.when(resume(WORK)).thenRefused("C8", "caster-out-of-play");
        table.when(new ReviveCaster(ILSA)).then(new CasterRevived(ILSA), new ProjectResumed(WORK));
        table.given(days(11), new RetireCaster(ILSA)).when(d20(WORK, 20)).thenRefused("C8", "caster-out-of-play");
    }

    private static Command rust(CasterId caster) {
        return attempt(caster, "rust").as(NEXT).begin();
    }
}
