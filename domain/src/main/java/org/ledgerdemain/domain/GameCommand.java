package org.ledgerdemain.domain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ledgerdemain.domain.casters.CasterId;

/** A command that plays the game, as opposed to one that corrects its history. */
public interface GameCommand extends Command {

    /** Applies the rules: emits what happens, or objects. Reads nothing but the decision's campaign. */
    void decide(Decision decision);

    /** A player who runs all of these casters may send the command. With none, only a GM may. */
    default Set<CasterId> playedBy(Campaign campaign) {
        return Set.of();
    }

    /** If the command depends on a figure that players learn only by really trying (C19), the campaign without it. */
    @Internal
    default Optional<Campaign> asPlayersForesee(Campaign campaign) {
        return Optional.empty();
    }

    /** What its sender may want to know before it is recorded. A warning refuses nothing. */
    default List<String> warnings(Campaign campaign) {
        return List.of();
    }
}
