package org.ledgerdemain.domain.calendar;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Named;

/** The campaign takes up a calendar, in place of any that it had. */
@Named("CalendarSet")
public record CalendarSet(Calendar calendar) implements GameEvent {
    @Override
    public Campaign applyTo(Campaign campaign) {
        return Calendar.IN_USE.set(campaign, Optional.of(calendar));
    }

    @Internal
    @Override
    public List<Label> replacedLabels(Campaign before) {
        return List.of(new Replaced(Calendar.of(before).orElse(null)));
    }

    private record Replaced(@Nullable Calendar calendar) implements Label {
        @Override
        public Object subject() {
            return Calendar.IN_USE;
        }

        @Override
        public Campaign restoreIn(Campaign campaign) {
            return Calendar.IN_USE.set(campaign, Optional.ofNullable(calendar));
        }
    }
}
