package org.ledgerdemain.domain.vancian;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesMemorized;

/**
 * V2: fills the caster's slots, in place of all that was memorized.
 *
 * @param spells a spell once for each copy
 * @param reversed those of the copies that an arcane caster memorizes in reverse
 */
@Named("MemorizeSpells")
public record MemorizeSpells(
        CasterId caster, List<SpellId> spells, @Nullable List<SpellId> reversed) implements VancianCommand {
    private static final RefusalType UNRESTED = RefusalType.breach("needs-rest", "V2", "No more memorizing today");
    private static final RefusalType IN_A_FIGHT = RefusalType.breach("memorizing-in-a-fight", "V2", "In a fight");
    private static final RefusalType TOO_MANY = RefusalType.breach("too-many-copies", "V2", "More spells than slots");
    private static final RefusalType REVERSED_EARLY =
            RefusalType.breach("reversed-when-cast", "V3", "Reversed only when it is cast");

    public MemorizeSpells {
        check("spells", spells, reversed);
    }

    public static MemorizeSpells of(CasterId caster, List<Copy> copies) {
        List<SpellId> reversed =
                copies.stream().filter(Copy::reversed).map(Copy::spell).toList();
        return new MemorizeSpells(
                caster, copies.stream().map(Copy::spell).toList(), reversed.isEmpty() ? null : reversed);
    }

    static void check(String field, @Nullable List<SpellId> spells, @Nullable List<SpellId> reversed) {
        Check.size(field, spells, 0, Limits.LIST_ITEMS);
        Check.size("reversed", reversed, 0, Limits.LIST_ITEMS);
        if (!Lists.less(Lists.orNone(reversed), Lists.orNone(spells)).isEmpty()) {
            throw new InvalidField(
                    "reversed", "must each be one of the copies in " + field + "; name a reversed copy in both");
        }
    }

    @Override
    public void decide(Decision decision) {
        Caster who = Caster.acting(decision, caster);

        Memory.Stage stage = Memory.of(decision.campaign(), caster).stage();
        decision.require(
                stage != Memory.Stage.SETTLED,
                UNRESTED,
                "{} memorizes once a day, after a night's rest. Wait for the next dawn, or undo today's memorizing.",
                caster);
        decision.require(
                !Round.of(decision.campaign()).isOn(),
                IN_A_FIGHT,
                "{} cannot memorize in a fight. End the fight first.",
                caster);
        fill(decision, who, stage == Memory.Stage.CHANGEABLE);
    }

    /** Whatever the hour, since a caster who joins has memorized already (C12). */
    void fill(Decision decision, Caster who, boolean changeable) {
        List<Spell> named =
                spells.stream().distinct().map(id -> Spell.named(decision, id)).toList();
        List<Copy> copies = copies();
        requireSlots(decision, Copy.counts(decision.campaign(), copies));
        named.forEach(spell -> Sources.require(decision, who, spell));
        Lists.orNone(reversed).stream().distinct().forEach(id -> {
            decision.require(
                    VancianRules.isArcane(decision.rules(), who),
                    REVERSED_EARLY,
                    "{} reverses a spell when casting it. Memorize {} as it is.",
                    caster,
                    id);
            CastSpell.inReverse(decision, Spell.named(decision, id), true);
        });
        decision.emit(new CopiesMemorized(caster, copies, changeable));
    }

    private List<Copy> copies() {
        var toReverse = new ArrayList<>(Lists.orNone(reversed));
        var copies = new ArrayList<Copy>();
        spells.forEach(spell -> copies.add(new Copy(spell, toReverse.remove(spell))));
        return List.copyOf(copies);
    }

    private void requireSlots(Decision decision, SlotCounts wanted) {
        SlotCounts slots = Slots.of(decision.campaign(), caster).today();
        for (Order order : wanted.orders()) {
            int excess = wanted.of(order) - slots.of(order);
            decision.require(
                    excess <= 0,
                    TOO_MANY,
                    "{} has {} of order {} today, and this fills {}. Leave out {}.",
                    caster,
                    Phrase.count(slots.of(order), "slot"),
                    order,
                    wanted.of(order),
                    excess);
        }
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
