package org.ledgerdemain.domain.secrecy;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.casters.CasterId;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** The secret entries and the NPCs that players may now see. */
public record Revelations(PSet<Integer> entries, PSet<CasterId> casters) {

    static final Part<Revelations> SO_FAR =
            new Part<>("revelations", new Revelations(HashTreePSet.empty(), HashTreePSet.empty()));

    public static Revelations in(Campaign campaign) {
        return SO_FAR.in(campaign);
    }
}
