package org.ledgerdemain.domain.history;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.clock.GameTime;

/**
 * A campaign as seen at one moment of one timeline.
 *
 * @param timeline with the corrections that are known from here
 * @param place of the last beat that can be seen
 * @param stoppedMove that beat as far as it had come, if the moment lies inside a move of the clock
 */
public record Vantage(
        Timeline timeline,
        History history,
        long place,
        Campaign campaign,
        @Nullable Beat stoppedMove) {
    private static final long END = Long.MAX_VALUE;

    public Vantage(Timeline timeline, History history, long place, Campaign campaign) {
        this(timeline, history, place, campaign, null);
    }

    public static Vantage today(Timeline timeline) {
        return new Vantage(timeline, History.CORRECTED, END, timeline.today());
    }

    /** Nothing, if the campaign has no such moment. A day inside a move of the clock is seen as if the move had stopped there. */
    public static Optional<Vantage> of(Game game, Timeline timeline, Moment moment, History history) {
        Moment numbered = moment instanceof Moment.EndOfDate date ? date.in(timeline.today()) : moment;
        Optional<Vantage> betweenEntries = of(timeline, numbered, history);
        if (!(numbered instanceof Moment.EndOfDay end)) {
            return betweenEntries;
        }
        return betweenEntries.map(found -> {
            if (GameTime.now(found.campaign).day() == end.day()) {
                return found;
            }
            return history == History.CORRECTED
                    ? found.movedOnTo(end.day(), game)
                    : of(game, timeline.asRecordedAt(passing(timeline, found, end.day())), end, History.CORRECTED)
                            .orElseThrow();
        });
    }

    /** The same without the rules, and so never inside a move: it stops at the last whole step before the moment. */
    public static Optional<Vantage> of(Timeline timeline, Moment moment, History history) {
        if (history == History.RECORDED) {
            return moment.asRecorded(timeline)
                    .map(timeline::asRecordedAt)
                    .map(then -> new Vantage(then, history, END, then.today()));
        }
        return moment instanceof Moment.Now
                ? Optional.of(today(timeline))
                : moment.asCorrected(timeline).map(beat -> new Vantage(timeline, history, beat.place(), beat.after()));
    }

    /** Whether it sees its timeline to the end. */
    public boolean isAtEnd() {
        return place == END;
    }

    public Stream<Beat> beatsFrom(int root) {
        return within(timeline.beatsFrom(root));
    }

    /** As much of these beats, which are in the order of the game, as can be seen from here. */
    public Stream<Beat> within(Stream<Beat> beats) {
        return beats.takeWhile(beat -> beat.place() <= place)
                .map(beat -> stoppedMove != null && beat.place() == place ? stoppedMove : beat);
    }

    private Vantage movedOnTo(int day, Game game) {
        Beat move = timeline.firstBeatWhere(state -> GameTime.now(state).day() > day)
                .stoppedOn(day, game);
        return new Vantage(timeline, history, move.place(), move.after(), move);
    }

    /** The entry that last took the clock past the day: the next one or, where the clock was since put back, an earlier one. */
    private static int passing(Timeline timeline, Vantage before, int day) {
        return IntStream.iterate(Math.min(timeline.size(), before.timeline.size() + 1), entry -> entry - 1)
                .filter(entry -> timeline.chronicle().entry(entry).time().day() >= day)
                .findFirst()
                .orElseThrow();
    }
}
