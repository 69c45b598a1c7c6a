package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.secrecy.Source;
import org.ledgerdemain.domain.secrecy.StepSecrecy;

/**
 * One step in its place on the timeline. An entry that stands for nothing has one beat, with no step.
 *
 * @param place grows along the timeline
 */
public record Beat(long place, Entry entry, @Nullable Step step, Campaign before, Campaign after, Source source) {
    public Beat(long place, Entry entry, @Nullable Step step, Campaign before, Campaign after) {
        this(place, entry, step, before, after, entry.source());
    }

    static Beat of(long place, Entry entry, Step step, Campaign before, Source source) {
        return new Beat(place, entry, step, before, step.applyTo(before, source), source);
    }

    static long place(int root, int ordinal) {
        return ((long) root << Integer.SIZE) + ordinal;
    }

    /** The place before every beat in the train of this entry. */
    public static long placeBefore(int root) {
        return place(root, 0);
    }

    /** The entry in whose train a place lies. */
    @Internal
    public static int rootOf(long place) {
        return (int) (place >> Integer.SIZE);
    }

    public List<Event> events() {
        return step == null ? List.of() : step.events();
    }

    /** For a beat that has a step. */
    public StepSecrecy secrecy() {
        return requireNonNull(step).secrecy(source, before, after);
    }

    /** This move of the clock as it would have gone, had it been made only to that day. */
    Beat stoppedOn(int day, Game game) {
        List<CasterId> unrested = Lists.only(DawnCame.class, events())
                .flatMap(dawn -> dawn.unrested().stream())
                .toList();
        Step whole = requireNonNull(step);
        var shorter = new AdvanceClock(day - GameTime.now(before).day(), null, unrested);
        List<Event> events = Step.take(game, before, whole.command().with(shorter), DiceSource.TYPED)
                .events();
        return of(place, entry, new Step(whole.command(), events, whole.overrides()), before, source);
    }

    public GameTime time() {
        return GameTime.now(after);
    }

    @Nullable
    Integer session() {
        return GameSession.during(before, after);
    }
}
