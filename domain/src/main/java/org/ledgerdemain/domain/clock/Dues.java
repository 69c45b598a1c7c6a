package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.Coins;

/** C22: a sum that falls to be owed whenever a reminder comes, such as rent or a wage. */
public record Dues(PartyId debtor, PartyId creditor, Coins amount) {
    public Dues {
        Check.amount("amount", amount);
    }
}
