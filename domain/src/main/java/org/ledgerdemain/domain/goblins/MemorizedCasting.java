package org.ledgerdemain.domain.goblins;

import java.util.List;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellImprovised;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G4: any memorized spell, as often as slots of its order last. A known cantrip is cast at will. */
final class MemorizedCasting {
    private static final RefusalType UNKNOWN = RefusalType.breach("spell-not-known", "G4", "Spell not known");
    private static final RefusalType NOT_MEMORIZED = RefusalType.breach("not-memorized", "G4", "Not memorized");
    private static final RefusalType NO_SLOT = RefusalType.breach("no-slot-left", "G4", "No slot left");

    static final RefusalType DORMANT = RefusalType.breach("spell-dormant", "G2", "Beyond the caster's reach");

    private MemorizedCasting() {}

    static void cast(Decision decision, Caster caster, Spell spell, boolean reversed) {
        pay(decision, caster, spell);
        Round.requireTurn(decision, caster.id());
        Round.spend(decision, caster.id());
        decision.emit(new SpellCast(caster.id(), spell.spell(), reversed));
    }

    static void pay(Decision decision, Caster caster, Spell spell) {
        CasterId id = caster.id();
        if (caster.npc()) {
            Knowledge.improvise(decision, caster, spell);
        }
        Knowledge.requireKnown(decision, id, spell.spell(), UNKNOWN);
        if (!spell.order().isCantrip()) {
            Slots.requireReach(decision, id, spell, DORMANT);
            requireMemorized(decision, caster, spell.spell());
            Slots.spend(decision, id, payingOrder(decision, id, spell.order()), NO_SLOT);
        }
    }

    private static void requireMemorized(Decision decision, Caster caster, SpellId spell) {
        List<SpellId> memorized = Memory.of(decision.campaign(), caster.id()).spells();
        if (caster.npc() && !memorized.contains(spell)) {
            Memory.requireRoom(
                    decision,
                    caster,
                    memorized.size() + 1,
                    excess ->
                            "Have them keep to the spells that are memorized, or memorize others before the day's first slot is spent.");
            decision.emit(new SpellImprovised(caster.id(), spell));
        } else {
            decision.require(
                    memorized.contains(spell),
                    NOT_MEMORIZED,
                    "Not memorized today. {} can memorize {} before the day's first slot is spent.",
                    caster.id(),
                    spell);
        }
    }

    private static Order payingOrder(Decision decision, CasterId caster, Order order) {
        Slots slots = Slots.of(decision.campaign(), caster);
        return decision.rules().isOn(GoblinRules.HIGHER_SLOT_PAYS)
                ? Order.slotted().stream()
                        .filter(it -> it.compareTo(order) >= 0 && slots.left(it) > 0)
                        .findFirst()
                        .orElse(order)
                : order;
    }
}
