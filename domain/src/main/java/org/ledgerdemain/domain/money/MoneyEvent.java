package org.ledgerdemain.domain.money;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.ProjectId;

/** Every way in which a purse changes. */
public sealed interface MoneyEvent extends GameEvent {

    @Named("PurseOpened")
    record PurseOpened(CasterId caster, Coins amount) implements MoneyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Purse.add(campaign, caster, amount);
        }
    }

    /** Money from outside the ledger, such as treasure. */
    @Named("MoneyReceived")
    record MoneyReceived(CasterId caster, Coins amount) implements MoneyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Purse.add(campaign, caster, amount);
        }
    }

    /** Money that leaves the ledger, for a project or for anything else. */
    @Named("MoneySpent")
    record MoneySpent(
            CasterId caster, Coins amount, @Nullable ProjectId project) implements MoneyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Purse.take(campaign, caster, amount);
        }
    }

    /** Money that changes hands: for a debt, as a fee in a project, or for neither. */
    @Named("MoneyTransferred")
    record MoneyTransferred(
            PartyId from,
            PartyId to,
            Coins amount,
            @Nullable DebtId debt,
            @Nullable ProjectId project) implements MoneyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Purse.move(campaign, from, to, amount);
        }
    }
}
