package org.ledgerdemain.domain.vancian;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesRestored;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesSlipped;

/**
 * V2: what one caster holds in mind.
 *
 * @param chosen the set that they last named, which a morning restores
 * @param held the set that they last memorized, cast or not
 * @param left those of it that are not yet cast
 */
public record Memory(List<Copy> chosen, List<Copy> held, List<Copy> left, Stage stage) {
    /** Whether the caster may memorize. */
    public enum Stage {
        RESTED,
        /** The morning has memorized for them, and they have cast nothing since. */
        CHANGEABLE,
        SETTLED
    }

    static final Register<CasterId, Memory> ALL = Register.daily(
            "copies",
            new Memory(List.of(), List.of(), List.of(), Stage.RESTED),
            (memory, rested) ->
                    new Memory(memory.chosen, memory.held, memory.left, rested ? Stage.RESTED : Stage.SETTLED));

    public static Memory of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    /** V2: the chosen set again, as far as the caster still can. What is uncast needs no book. */
    static void restore(Decision decision, Caster caster) {
        Campaign campaign = decision.campaign();
        Memory memory = of(campaign, caster.id());
        if (memory.stage != Stage.RESTED
                || memory.chosen.isEmpty()
                || Round.of(campaign).isOn()) {
            return;
        }
        List<Copy> lacking = Lists.less(memory.chosen, memory.left);
        List<Copy> beyond = lacking.stream()
                .filter(copy -> !Sources.offer(campaign, caster, copy.spell()))
                .toList();
        decision.emit(new CopiesRestored(
                caster.id(),
                Copy.fitting(
                        campaign,
                        Lists.less(memory.chosen, beyond),
                        Slots.of(campaign, caster.id()).today())));
    }

    /** C7: a loss of slots applies at once. The copies that were named last slip first. */
    static void shedExcess(Decision decision, CasterId caster) {
        Campaign campaign = decision.campaign();
        List<Copy> left = of(campaign, caster).left;
        List<Copy> excess = Lists.less(
                left, Copy.fitting(campaign, left, Slots.of(campaign, caster).today()));
        if (!excess.isEmpty()) {
            decision.emit(new CopiesSlipped(caster, excess));
        }
    }

    Memory choosing(List<Copy> copies, boolean changeable) {
        return new Memory(copies, copies, copies, changeable ? Stage.CHANGEABLE : Stage.SETTLED);
    }

    Memory restoredTo(List<Copy> copies) {
        return new Memory(chosen, copies, copies, Stage.CHANGEABLE);
    }

    Memory using(Copy copy) {
        return new Memory(
                chosen, held, Lists.less(left, List.of(copy)), stage == Stage.CHANGEABLE ? Stage.SETTLED : stage);
    }

    Memory without(List<Copy> copies) {
        return new Memory(chosen, Lists.less(held, copies), Lists.less(left, copies), stage);
    }
}
