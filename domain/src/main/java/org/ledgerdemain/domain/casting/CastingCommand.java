package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;
import org.ledgerdemain.domain.casters.CasterEvent.PowerChanged;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.rulebook.RulebookEvent.RulesChanged;

/** The commands of casting that every magic system answers in its own way. */
public sealed interface CastingCommand extends GameCommand permits CastSpell, GrantSpell {

    static void enterIn(Catalog catalog) {
        catalog.addCommands(CastingCommand.class);
        catalog.addCommands(EffectCommand.class);
        catalog.addEvents(CastingEvent.class);
        catalog.addEvents(EffectEvent.class);
        catalog.after(ClockAdvanced.class, (moved, decision) -> Effects.endWithTheClock(decision));
        catalog.after(SpellCast.class, (cast, decision) -> Effects.endConcentration(decision, cast.caster()));
        catalog.after(CasterDied.class, (died, decision) -> Effects.endConcentration(decision, died.caster()));
        catalog.after(PowerChanged.class, (changed, decision) -> Slots.regrant(decision, changed.caster()));
        catalog.after(
                RulesChanged.class,
                (changed, decision) ->
                        Caster.ALL.all(decision.campaign()).forEach(caster -> Slots.regrant(decision, caster.id())));
    }
}
