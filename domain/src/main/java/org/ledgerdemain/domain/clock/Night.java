package org.ledgerdemain.domain.clock;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.casters.CasterId;

/** C1: who had no rest before the last dawn. */
@Internal
public final class Night {
    private static final Part<List<CasterId>> UNRESTED = new Part<>("unrested", List.of());

    private Night() {}

    public static boolean leftUnrested(Campaign campaign, CasterId caster) {
        return UNRESTED.in(campaign).contains(caster);
    }

    static Campaign end(Campaign campaign, List<CasterId> unrested) {
        return UNRESTED.set(campaign, unrested);
    }
}
