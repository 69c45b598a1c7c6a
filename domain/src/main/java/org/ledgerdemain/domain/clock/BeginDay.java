package org.ledgerdemain.domain.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** C1: moves the clock to the next dawn. */
@Named("BeginDay")
public record BeginDay(@Nullable List<CasterId> unrested) implements ClockCommand {

    public BeginDay {
        Check.size("unrested", unrested, 0, Limits.LIST_ITEMS);
    }

    @Override
    public void decide(Decision decision) {
        GameClock.advanceToDawn(decision, unrested);
    }
}
