package org.ledgerdemain.domain.clock;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.clock.ClockEvent.SessionOpened;

/**
 * C2: entries belong to this game session until it is closed.
 *
 * @param session its number, which the ledger fills in
 */
@Named("OpenSession")
public record OpenSession(
        @Nullable Integer session, @Nullable String title) implements ClockCommand {

    private static final RefusalType ALREADY_OPEN =
            RefusalType.impossible("session-already-open", "C2", "A game session is open");

    public OpenSession {
        Check.range("session", session, 1, Limits.ENTRIES);
        Check.label("title", title);
    }

    @Override
    public void decide(Decision decision) {
        Campaign campaign = decision.campaign();
        GameSession.open(campaign).ifPresent(open -> {
            throw decision.refuse(ALREADY_OPEN, "Game session {} is still open. Close it first.", open.number());
        });
        int number = session == null ? GameSession.nextNumber(campaign) : session;
        decision.require(
                GameSession.find(campaign, number).isEmpty(),
                Refusal.ID_TAKEN,
                "There has been a game session {}. Leave the number out.",
                number);
        decision.emit(new SessionOpened(number, title));
    }
}
