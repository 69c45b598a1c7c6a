package org.ledgerdemain.domain.calendar;

import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;

/** The campaign takes up a calendar, in place of any that it had. */
@Named("CalendarSet")
public record CalendarSet(Calendar calendar) implements GameEvent {
    @Override
    public Campaign applyTo(Campaign campaign) {
        return Calendar.IN_USE.set(campaign, Optional.of(calendar));
    }
}
