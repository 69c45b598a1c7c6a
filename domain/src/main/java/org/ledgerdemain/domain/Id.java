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

    /** Whether the thing itself is there. Its id may be taken before that. */
    @Internal
    default boolean isMadeIn(Campaign campaign) {
        return existsIn(campaign);
    }

    /** The other things that are named whenever this one is told of, such as the parties to a debt. */
    @Internal
    default Stream<Id> parts(Campaign campaign) {
        return Stream.empty();
    }

    /** The casters whom the thing binds. Their players know of it, however secret it is. */
    @Internal
    default Stream<CasterId> binds(Campaign campaign) {
        return Stream.empty();
    }

    /** Whether players see the thing while it is no caster's affair. */
    @Internal
    default boolean isInPublicView() {
        return true;
    }

    /** What it is the id of, in a refusal's words. */
    default String kind() {
        return getClass().getSimpleName().replaceFirst("Id$", "").toLowerCase(Locale.ROOT);
    }
}
