package org.ledgerdemain.domain.goblins;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsMemorized;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G3: sets the spells that the caster holds from now on. A cantrip takes no memory, and is passed over. */
@Named("MemorizeSpells")
public record MemorizeSpells(CasterId caster, List<SpellId> spells) implements GoblinCommand {
    private static final RefusalType UNKNOWN = RefusalType.breach("spell-not-known", "G3", "Spell not known");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "G3", "Beyond the caster's reach");
    private static final RefusalType LOCKED = RefusalType.breach("memory-locked", "G3", "A slot is already spent");

    public MemorizeSpells {
        Check.size("spells", spells, 0, Limits.LIST_ITEMS);
        Check.distinct("spells", spells);
    }

    @Override
    public void decide(Decision decision) {
        Caster who = Caster.acting(decision, caster);
        List<Spell> chosen =
                spells.stream().map(id -> Spell.named(decision, id)).toList();
        decision.require(
                !Slots.of(decision.campaign(), caster).anySpent(),
                LOCKED,
                "{} has spent a slot today, so the memorized spells stand. Change them after the next night's rest.",
                caster);
        for (Spell spell : chosen) {
            Knowledge.requireKnown(decision, caster, spell.spell(), UNKNOWN);
            Slots.requireReach(decision, caster, spell, OUT_OF_REACH);
        }
        List<SpellId> held = chosen.stream()
                .filter(spell -> !spell.order().isCantrip())
                .map(Spell::spell)
                .toList();
        Memory.requireRoom(decision, who, held.size(), excess -> "Leave out " + excess + ".");
        decision.emit(new SpellsMemorized(caster, held));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
