package org.ledgerdemain.projections.casters;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What a magic system adds to a caster's printed sheet. */
public interface SystemSheet extends SystemExtension {
    static SystemSheet of(Game game) {
        return SystemExtensions.find(SystemSheet.class, game.system().id()).orElse(game.system()::id);
    }

    /** What the caster holds ready, such as "2 of 3 memorized". */
    default Optional<String> heldReady(SeenCampaign seen, Sheet sheet) {
        return Optional.empty();
    }

    /** For each spell that the caster knows. */
    default Function<SpellId, List<Tag>> spellTags(SeenCampaign seen, Sheet sheet) {
        return spell -> List.of();
    }
}
