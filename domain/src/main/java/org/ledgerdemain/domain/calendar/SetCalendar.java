package org.ledgerdemain.domain.calendar;

import java.util.Optional;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterCommand;

/** From this entry on, dates read in this calendar. No day's number changes. */
@Named("SetCalendar")
public record SetCalendar(Calendar calendar) implements GameCommand {
    public static void enterIn(Catalog catalog) {
        catalog.addCommands(SetCalendar.class);
        catalog.addEvents(CalendarSet.class);
    }

    @Override
    public void decide(Decision decision) {
        decision.require(
                !Calendar.of(decision.campaign()).equals(Optional.of(calendar)),
                CasterCommand.ALREADY_SO,
                "The campaign already has this calendar. There is nothing to record.");
        decision.emit(new CalendarSet(calendar));
    }
}
