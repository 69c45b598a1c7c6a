package org.ledgerdemain.domain.clock;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.ProjectId;

/** The passing of game time, and of evenings at the table. */
public sealed interface ClockEvent extends GameEvent {

    /**
     * The clock's hour moves on by so many, and its minute changes.
     *
     * @param minutes C16: left out if the minute stays, and negative if it ends lower. A turn from minute 50 is 1 hour and -50 minutes
     */
    @Named("ClockAdvanced")
    record ClockAdvanced(Hours hours, @Nullable Integer minutes) implements ClockEvent {
        public ClockAdvanced(Hours hours) {
            this(hours, null);
        }

        public static ClockAdvanced between(GameTime from, GameTime to) {
            int minutes = to.minuteOfHour() - from.minuteOfHour();
            return new ClockAdvanced(from.until(to), minutes == 0 ? null : minutes);
        }

        /** Where the move ends. */
        public GameTime from(GameTime start) {
            return start.plus(hours).plusMinutes(requireNonNullElse(minutes, 0));
        }

        @Override
        public Campaign applyTo(Campaign campaign) {
            GameTime start = GameTime.MOVE_BEGAN.in(campaign).orElse(null);
            return start == null
                    ? GameTime.NOW.update(campaign, this::from)
                    : GameTime.NOW.set(GameTime.MOVE_BEGAN.set(campaign, Optional.empty()), from(start));
        }
    }

    /**
     * C21, C22: a move of the clock passes the end of a project or the dawn of a reminder, and what follows happens then. The
     * {@code ClockAdvanced} that comes later still holds the whole move, so that a hidden stop tells nothing.
     */
    @Named("ClockStopped")
    record ClockStopped(
            GameTime at,
            @Nullable ProjectId project,
            @Nullable NoteId reminder) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameTime.NOW.set(
                    GameTime.MOVE_BEGAN.update(campaign, began -> Optional.of(began.orElse(GameTime.now(campaign)))),
                    at);
        }
    }

    /** The move of the clock before it crossed one dawn or many. */
    @Named("DawnCame")
    record DawnCame(List<CasterId> unrested) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Night.end(campaign.atDawn(Set.copyOf(unrested)), unrested);
        }
    }

    @Named("SessionOpened")
    record SessionOpened(int session, @Nullable String title) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameSession.opening(campaign, session, title);
        }
    }

    @Named("SessionClosed")
    record SessionClosed(int session) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameSession.closing(campaign);
        }
    }
}
