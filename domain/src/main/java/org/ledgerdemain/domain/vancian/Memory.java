package org.ledgerdemain.domain.vancian;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.clock.Night;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesRestored;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesSlipped;

/**
 * V2: what one caster holds in mind.
 *
 * @param chosen the set that they last named, which a morning restores
 * @param held the set that they last memorized, cast or not
 * @param left those of it that are not yet cast
 * @param spent those of it that were cast since the last rest
 */
public record Memory(List<Copy> chosen, List<Copy> held, List<Copy> left, List<Copy> spent, Stage stage) {
    /** Whether the caster may memorize. */
    public enum Stage {
        RESTED,
        /** The morning has memorized for them, and they have cast nothing since. */
        CHANGEABLE,
        SETTLED
    }

    static final Register<CasterId, Memory> ALL = Register.daily(
            "copies",
            new Memory(List.of(), List.of(), List.of(), List.of(), Stage.RESTED),
            (memory, rested) -> new Memory(
                    memory.chosen,
                    memory.held,
                    memory.left,
                    rested ? List.of() : memory.spent,
                    rested ? Stage.RESTED : Stage.SETTLED));

    /** A dawn does not visit a caster who has never memorized. */
    public static Memory of(Campaign campaign, CasterId caster) {
        return !ALL.has(campaign, caster) && Night.leftUnrested(campaign, caster)
                ? new Memory(List.of(), List.of(), List.of(), List.of(), Stage.SETTLED)
                : ALL.get(campaign, caster);
    }

    /** V2: the chosen set again, as far as the caster still can. What is uncast needs no book, and has first call on the slots. */
    static void restore(Decision decision, Caster caster) {
        Campaign campaign = decision.campaign();
        Memory memory = of(campaign, caster.id());
        if (memory.stage != Stage.RESTED
                || memory.chosen.isEmpty()
                || Round.of(campaign).isOn()) {
            return;
        }
        Stream<Copy> fromTheBook = Lists.less(memory.chosen, memory.left).stream()
                .filter(copy -> Sources.offer(campaign, caster, copy.spell()));
        List<Copy> restored = Copy.fitting(
                campaign,
                Stream.concat(memory.left.stream(), fromTheBook).toList(),
                Slots.of(campaign, caster.id()).today());
        // In the order in which they were named, so that each keeps its place on the card.
        decision.emit(
                new CopiesRestored(caster.id(), Copy.remaining(memory.chosen, Lists.less(memory.chosen, restored))));
    }

    /** C7: a loss of slots applies at once, and refunds none. The copies that were named last slip first. */
    static void shedExcess(Decision decision, CasterId caster) {
        Campaign campaign = decision.campaign();
        Memory memory = of(campaign, caster);
        SlotCounts today = Slots.of(campaign, caster).today();
        SlotCounts spent = Copy.counts(campaign, memory.spent);
        List<Copy> excess = Lists.less(
                memory.left,
                Copy.fitting(
                        campaign,
                        memory.left,
                        SlotCounts.each(order -> Math.max(0, today.of(order) - spent.of(order)))));
        if (!excess.isEmpty()) {
            decision.emit(new CopiesSlipped(caster, excess));
        }
    }

    Memory choosing(List<Copy> copies, boolean changeable) {
        return new Memory(copies, copies, copies, List.of(), changeable ? Stage.CHANGEABLE : Stage.SETTLED);
    }

    Memory restoredTo(List<Copy> copies) {
        return new Memory(chosen, copies, copies, List.of(), Stage.CHANGEABLE);
    }

    Memory using(Copy copy) {
        return new Memory(
                chosen,
                held,
                Copy.remaining(left, List.of(copy)),
                Lists.plus(spent, copy),
                stage == Stage.CHANGEABLE ? Stage.SETTLED : stage);
    }

    Memory without(List<Copy> copies) {
        return new Memory(chosen, Copy.remaining(held, copies), Copy.remaining(left, copies), spent, stage);
    }
}
