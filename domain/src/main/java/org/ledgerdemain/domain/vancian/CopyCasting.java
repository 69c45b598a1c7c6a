package org.ledgerdemain.domain.vancian;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.vancian.VancianEvent.CopyUsed;

/** V4: casting uses up one memorized copy. V11: an NPC needs none, and spends a slot. */
final class CopyCasting {
    private static final RefusalType NO_COPY = RefusalType.breach("not-memorized", "V4", "Not memorized");
    private static final RefusalType OTHER_WAY =
            RefusalType.breach("memorized-the-other-way", "V3", "Memorized the other way round");
    private static final RefusalType NO_SLOT = RefusalType.breach("no-slot-left", "V11", "No slot left");

    private CopyCasting() {}

    /** V3: an arcane copy is cast as it was memorized, unless the command says which way. */
    static void cast(Decision decision, Caster caster, Spell spell, @Nullable Boolean asked) {
        boolean arcane = VancianRules.isArcane(decision.rules(), caster);
        boolean turned = CastSpell.inReverse(decision, spell, asked);
        Optional<Copy> used = use(decision, caster, spell, arcane && turned);
        boolean reversed =
                (arcane && asked == null) ? used.filter(Copy::reversed).isPresent() : turned;
        used.filter(any -> arcane && !caster.npc())
                .ifPresent(copy -> decision.require(
                        copy.reversed() == reversed,
                        OTHER_WAY,
                        "{} has only {} memorized. Cast that, or memorize it the other way after a rest.",
                        caster.id(),
                        copy));
        Round.requireTurn(decision, caster.id());
        Round.spend(decision, caster.id());
        decision.emit(new SpellCast(caster.id(), spell.spell(), reversed));
    }

    /** C18. */
    static void lose(Decision decision, Caster caster, Spell spell) {
        use(decision, caster, spell, false);
    }

    /** Takes a copy that is turned this way or, failing that, the other. */
    private static Optional<Copy> use(Decision decision, Caster caster, Spell spell, boolean reversed) {
        Memory memory = Memory.of(decision.campaign(), caster.id());
        Optional<Copy> copy = Stream.of(new Copy(spell.spell(), reversed), new Copy(spell.spell(), !reversed))
                .filter(memory.left()::contains)
                .findFirst();
        if (caster.npc()) {
            Knowledge.improvise(decision, caster, spell);
            Slots.spend(decision, caster.id(), spell.order(), NO_SLOT);
        } else {
            decision.require(
                    copy.isPresent(),
                    NO_COPY,
                    "{} has no {} in mind. Memorize it {}.",
                    caster.id(),
                    spell.spell(),
                    memory.stage() == Memory.Stage.SETTLED ? "after a night's rest" : "first");
        }
        copy.ifPresent(it -> decision.emit(new CopyUsed(caster.id(), it)));
        return copy;
    }
}
