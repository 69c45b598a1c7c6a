package org.ledgerdemain.domain.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;

/** Moves the clock to the next thing on the agenda. */
@Named("AdvanceToNext")
public record AdvanceToNext(@Nullable List<CasterId> unrested) implements ClockCommand {

    private static final RefusalType NOTHING_AHEAD =
            RefusalType.impossible("nothing-comes-due", "C1", "Nothing comes due");

    public AdvanceToNext {
        Check.size("unrested", unrested, 0, Limits.LIST_ITEMS);
    }

    @Override
    public void decide(Decision decision) {
        GameTime now = GameTime.now(decision.campaign());
        GameTime next = Agenda.of(decision.campaign()).stream()
                .map(Agenda.Due::at)
                .filter(at -> at.isAfter(now))
                .findFirst()
                .orElseThrow(() -> decision.refuse(
                        NOTHING_AHEAD,
                        "No project is running, and no debt or reminder falls due. Move the clock by days instead."));
        GameClock.advanceTo(decision, next, unrested);
    }
}
