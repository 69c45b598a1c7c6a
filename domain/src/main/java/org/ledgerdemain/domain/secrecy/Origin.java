package org.ledgerdemain.domain.secrecy;

import java.util.List;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.casters.CasterId;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * How a thing that was made out of the players' sight came about. A player knows of it once they see its making, or any
 * step that names it.
 *
 * @param knownTo the casters whose players know of it in any case
 */
@Internal
public record Origin(Visibility made, PSet<Visibility> named, PSet<CasterId> knownTo) {
    static Origin of(Visibility made) {
        return new Origin(made, HashTreePSet.empty(), HashTreePSet.empty());
    }

    public boolean isNamedOpenly() {
        return named.contains(Visibility.OPEN);
    }

    Origin namedBy(Visibility step) {
        return isNamedOpenly() || step.equals(made) || named.contains(step)
                ? this
                : new Origin(made, named.plus(step), knownTo);
    }

    Origin alsoKnownTo(List<CasterId> casters) {
        return new Origin(made, named, knownTo.plusAll(casters));
    }
}
