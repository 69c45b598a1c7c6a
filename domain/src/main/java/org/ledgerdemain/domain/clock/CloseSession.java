package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.clock.ClockEvent.SessionClosed;

/** C2: ends the game session. The chain hash of this entry is its seal. */
@Named("CloseSession")
public record CloseSession() implements ClockCommand {

    private static final RefusalType NONE_OPEN =
            RefusalType.impossible("no-open-session", "C2", "No game session is open");

    @Override
    public void decide(Decision decision) {
        GameSession open = GameSession.open(decision.campaign())
                .orElseThrow(() -> decision.refuse(NONE_OPEN, "No game session is open. Open one first."));
        decision.emit(new SessionClosed(open.number()));
    }
}
