package org.ledgerdemain.domain.scrolls;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;

/** S11: whose a scroll is, and who holds it or where it is hidden. With neither, nobody knows where it is. */
public record Custody(
        @Nullable PartyId owner,
        @Nullable PartyId holder,
        @Nullable String place) {
    static Custody of(PartyId owner) {
        return new Custody(owner, owner, null);
    }
}
