package org.ledgerdemain.domain;

import java.util.Locale;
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

    /** What it is the id of, in a refusal's words. */
    default String kind() {
        return getClass().getSimpleName().replaceFirst("Id$", "").toLowerCase(Locale.ROOT);
    }
}
