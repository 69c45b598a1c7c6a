package org.ledgerdemain.projections.entries;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.rows.Projection;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.story.Telling;

/**
 * The words for one entry. Its command and events stay in the timeline, and are joined to these when read.
 *
 * @param position where it sits on the corrected timeline
 * @param steps what it stands for
 * @param recorded what it stood for when it was made, if that differs
 * @param replaced what it stood for before each correction that changed it by hand, oldest first
 * @param correction what it did to other entries, if it is an undo or a correction
 */
public record JournalRow(
        int entry,
        long position,
        @Nullable Integer session,
        GameTime time,
        List<ToldStep> steps,
        @Nullable List<ToldStep> recorded,
        List<Replaced> replaced,
        @Nullable ToldCorrection correction) {
    /** What an entry stood for until a correction. */
    public record Replaced(int by, List<ToldStep> steps) {}

    /** The rows as corrected. Those after the vantage's moment are among them. */
    public static final Projection<JournalRow> PROJECTION = new Projection<>(
            "journal",
            JournalRow.class,
            entry -> entry,
            (game, beats, after) -> beats.timeline()
                    .chronicle()
                    .entriesAfter((int) Math.min(after, beats.timeline().size()))
                    .map(entry -> of(game, beats.timeline(), entry.number()).placed()));

    public static JournalRow of(Game game, Timeline timeline, int entry) {
        return of(game, timeline, Scene.of(timeline.beatsOf(entry)));
    }

    public static JournalRow of(Game game, Timeline timeline, Scene scene) {
        return of(
                game,
                timeline,
                scene,
                scene.beats().stream().map(beat -> Telling.of(game, beat)).toList());
    }

    public static JournalRow of(Game game, Timeline timeline, Scene scene, List<List<Telling>> tellings) {
        int number = scene.entry().number();
        Chronicle chronicle = timeline.chronicle();
        boolean amended = !chronicle.stepsOf(number).equals(chronicle.recordedSteps(number));
        return new JournalRow(
                number,
                scene.beats().get(0).place(),
                GameSession.during(scene.before(), scene.after()),
                GameTime.now(scene.after()),
                ToldStep.of(scene.beats(), tellings),
                amended ? ToldStep.of(game, timeline.asRecordedAt(number).beatsOf(number)) : null,
                chronicle.correctionsOf(number).stream()
                        .filter(by -> Corrections.byHand(chronicle.entry(by), number))
                        .map(by -> new Replaced(
                                by,
                                ToldStep.of(game, timeline.asRecordedAt(by - 1).beatsOf(number))))
                        .toList(),
                scene.entry()
                        .correction()
                        .map(any -> ToldCorrection.of(game, timeline, number, Limits.TOLD_EVENTS))
                        .orElse(null));
    }

    public Row<JournalRow> placed() {
        return new Row<>(entry, this);
    }

    /** The row as the entry was made: nothing that came later has touched it. */
    public JournalRow asRecorded(Entry original) {
        return new JournalRow(
                entry,
                position,
                original.session(),
                original.time(),
                requireNonNullElse(recorded, steps),
                null,
                List.of(),
                correction);
    }

    /** With every amendment told, however many, for a subscriber that mirrors the record. */
    public JournalRow inFull(Game game, Timeline timeline) {
        return correction == null || correction.untold() == 0
                ? this
                : new JournalRow(
                        entry,
                        position,
                        session,
                        time,
                        steps,
                        recorded,
                        replaced,
                        ToldCorrection.of(game, timeline, entry, Integer.MAX_VALUE));
    }

    /** All that the entry tells of, now or once. */
    public Stream<ToldStep> everyStep() {
        return Stream.of(
                        steps.stream(),
                        Lists.orNone(recorded).stream(),
                        replaced.stream().flatMap(it -> it.steps().stream()),
                        Stream.ofNullable(correction).flatMap(ToldCorrection::everyStep))
                .flatMap(Function.identity());
    }
}
