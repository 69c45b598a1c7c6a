package org.ledgerdemain.domain.goblins;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.goblins.GoblinEvent.MemoryGranted;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsSlipped;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * G3: the spells that one caster holds memorized. C7: a gain waits for the next rested dawn, and a loss applies at once.
 *
 * @param granted the limit that level and score give
 * @param today the limit until the next rested dawn
 */
record Memory(int granted, int today, List<SpellId> spells) {
    static final Register<CasterId, Memory> ALL = Register.daily(
            "memory",
            new Memory(0, 0, List.of()),
            (memory, rested) -> rested ? new Memory(memory.granted, memory.granted, memory.spells) : memory);

    private static final RefusalType FULL = RefusalType.breach("memory-full", "G3", "Too many spells to memorize");

    static Memory of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    /** C23: an NPC with no level has no limit. */
    static void requireRoom(Decision decision, Caster caster, int spells, IntFunction<String> wayOut) {
        int limit = of(decision.campaign(), caster.id()).today;
        decision.require(
                spells <= limit || !caster.hasLevel(),
                FULL,
                "{} can hold {} today, and this makes {}. {}",
                caster.id(),
                Phrase.count(limit, "spell"),
                spells,
                wayOut.apply(spells - limit));
    }

    static void regrant(Decision decision, CasterId id) {
        Caster caster = Caster.ALL.get(decision.campaign(), id);
        int score = caster.is(GoblinRules.MAGE)
                ? caster.scores().intelligence()
                : caster.scores().wisdom();
        // C23: with no level, there is room for a spell in each slot.
        int due = Math.max(
                1,
                caster.hasLevel()
                        ? caster.level() + GoblinRules.adjustment(decision.rules(), score)
                        : Slots.due(decision, caster).value().stream()
                                .mapToInt(count -> count)
                                .sum());
        if (due != of(decision.campaign(), id).granted) {
            decision.emit(new MemoryGranted(id, due));
            shedExcess(decision, id);
        }
    }

    /** Dormant spells slip first, then those that were listed last. */
    private static void shedExcess(Decision decision, CasterId caster) {
        Campaign campaign = decision.campaign();
        Memory memory = of(campaign, caster);
        List<SpellId> excess = memory.spells.stream()
                .sorted(Comparator.comparing(spell -> !Slots.of(campaign, caster)
                        .reaches(Rulebook.spell(campaign, spell).order())))
                .skip(memory.today)
                .toList();
        if (!excess.isEmpty()) {
            decision.emit(new SpellsSlipped(caster, excess));
        }
    }

    Memory holding(List<SpellId> others) {
        return new Memory(granted, today, others);
    }
}
