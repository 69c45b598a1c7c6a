package org.ledgerdemain.domain.history;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;

/**
 * A campaign as seen at one moment of one timeline.
 *
 * @param timeline with the corrections that are known from here
 * @param place of the last beat that can be seen
 */
public record Vantage(Timeline timeline, History history, long place, Campaign campaign) {
    private static final long END = Long.MAX_VALUE;

    public static Vantage today(Timeline timeline) {
        return new Vantage(timeline, History.CORRECTED, END, timeline.today());
    }

    /** Nothing, if the campaign has no such moment. */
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
        return timeline.beatsFrom(root).takeWhile(beat -> beat.place() <= place);
    }
}
