package org.ledgerdemain.projections.choices;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What the pickers of a magic system's own commands offer. They only spare searching: the rules still decide. */
public interface SystemChoices extends SystemExtension {
    static SystemChoices of(Game game) {
        return SystemExtensions.find(SystemChoices.class, game.system().id()).orElse(game.system()::id);
    }

    default boolean fits(SpellField field, Spell spell) {
        return field.fits(spell);
    }

    /** Its own things of a kind, each with what a picker calls it, in order. */
    default List<Map.Entry<Id, String>> things(QueryContext context, Class<?> kind) {
        return List.of();
    }
}
