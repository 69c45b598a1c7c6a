package org.ledgerdemain.domain.casters;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Register;

/** An apprentice has one master at a time. The two assist each other for nothing (G13). */
public record Apprenticeship(@Nullable CasterId master) {

    static final Register<CasterId, Apprenticeship> OF =
            Register.startingAt("apprenticeship", new Apprenticeship(null));

    public static Optional<CasterId> masterOf(Campaign campaign, CasterId apprentice) {
        return Optional.ofNullable(OF.get(campaign, apprentice).master);
    }

    public static boolean binds(Campaign campaign, CasterId one, CasterId other) {
        return other.equals(OF.get(campaign, one).master) || one.equals(OF.get(campaign, other).master);
    }
}
