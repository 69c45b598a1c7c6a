package org.ledgerdemain.domain.scrolls;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;

/** S11: whose a scroll is, and who holds it or where it is hidden. With neither, nobody knows where it is. */
public record Custody(
        @Nullable PartyId owner,
        @Nullable PartyId holder,
        @Nullable String place) {
    static Custody of(PartyId owner) {
        return new Custody(owner, owner, null);
    }

    Custody heldBy(@Nullable PartyId other) {
        return new Custody(owner, other, null);
    }

    boolean isHeldBy(CasterId caster) {
        return caster.asParty().equals(holder);
    }

    /** Who can lay hands on it: its holder or, where it is hidden, its owner. */
    Optional<PartyId> keeper() {
        return Optional.ofNullable(place == null ? holder : owner);
    }
}
