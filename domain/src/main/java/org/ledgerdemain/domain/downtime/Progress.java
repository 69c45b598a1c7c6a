package org.ledgerdemain.domain.downtime;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;

/**
 * How far a project has come.
 *
 * @param left the time that was still needed at {@code since}
 * @param since when the status last changed
 */
public record Progress(ProjectStatus status, @Nullable PauseCause pause, Hours left, GameTime since) {

    public Hours leftAt(GameTime now) {
        if (status != ProjectStatus.RUNNING) {
            return left;
        }
        // A player's export may hide the entry in which the time ran out.
        return now.isAfter(since.plus(left)) ? Hours.NONE : now.until(since.plus(left));
    }

    Progress becoming(ProjectStatus next, @Nullable PauseCause cause, GameTime now) {
        return new Progress(next, cause, leftAt(now), now);
    }
}
