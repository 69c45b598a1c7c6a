package org.ledgerdemain.domain.history;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.calendar.Dates;
import org.ledgerdemain.domain.clock.GameTime;

/** A point in a campaign that a view can be asked for. */
public sealed interface Moment {
    Moment NOW = new Now();

    /** The last beat up to this moment, in the order of the game. */
    Optional<Beat> asCorrected(Timeline timeline);

    /** The last entry that had been recorded by this moment. */
    Optional<Integer> asRecorded(Timeline timeline);

    /** After the newest entry. */
    record Now() implements Moment {
        @Override
        public Optional<Beat> asCorrected(Timeline timeline) {
            return last(timeline.beatsNear(campaign -> false));
        }

        @Override
        public Optional<Integer> asRecorded(Timeline timeline) {
            return Optional.of(timeline.size());
        }
    }

    /** Right after an entry. */
    record AfterEntry(int entry) implements Moment {
        @Override
        public Optional<Beat> asCorrected(Timeline timeline) {
            return asRecorded(timeline).flatMap(number -> last(timeline.beatsOf(number).stream()));
        }

        @Override
        public Optional<Integer> asRecorded(Timeline timeline) {
            return Optional.of(entry).filter(timeline.chronicle()::has);
        }
    }

    /** The end of a game session or, while it is open, now. */
    record EndOfSession(int session) implements Moment {
        @Override
        public Optional<Beat> asCorrected(Timeline timeline) {
            return last(timeline.beatsOfSession(session));
        }

        @Override
        public Optional<Integer> asRecorded(Timeline timeline) {
            return lastEntry(timeline.chronicle(), entry -> Objects.equals(entry.session(), session));
        }
    }

    /** The end of a day that the clock has reached. */
    record EndOfDay(int day) implements Moment {
        @Override
        public Optional<Beat> asCorrected(Timeline timeline) {
            return day > GameTime.now(timeline.today()).day()
                    ? Optional.empty()
                    : last(timeline.beatsNear(campaign -> GameTime.now(campaign).day() > day)
                            .takeWhile(beat -> beat.time().day() <= day));
        }

        @Override
        public Optional<Integer> asRecorded(Timeline timeline) {
            return lastEntry(timeline.chronicle(), entry -> entry.time().day() >= day)
                    .flatMap(reached -> lastEntry(
                            timeline.chronicle(), entry -> entry.time().day() <= day));
        }
    }

    /** The same, for a day as someone typed it. It is read in today's calendar. */
    record EndOfDate(String date) implements Moment {
        @Override
        public Optional<Beat> asCorrected(Timeline timeline) {
            return in(timeline.today()).asCorrected(timeline);
        }

        @Override
        public Optional<Integer> asRecorded(Timeline timeline) {
            return in(timeline.today()).asRecorded(timeline);
        }

        /** Read in the calendar of this campaign. */
        public Moment in(Campaign campaign) {
            return new EndOfDay(Dates.dayOf(campaign, date));
        }
    }

    private static Optional<Beat> last(Stream<Beat> beats) {
        return beats.reduce((earlier, later) -> later);
    }

    private static Optional<Integer> lastEntry(Chronicle chronicle, Predicate<Entry> condition) {
        return IntStream.iterate(chronicle.size(), number -> number > 0, number -> number - 1)
                .filter(number -> condition.test(chronicle.entry(number)))
                .boxed()
                .findFirst();
    }
}
