package org.ledgerdemain.domain;

import java.util.stream.Stream;
import org.ledgerdemain.domain.casters.CasterId;

/** What a thing is known by, whatever it is called (C13). */
public interface Id {

    String value();

    boolean existsIn(Campaign campaign);

    /** The casters whose affair the thing is. */
    default Stream<CasterId> concerns(Campaign campaign) {
        return Stream.empty();
    }
}
