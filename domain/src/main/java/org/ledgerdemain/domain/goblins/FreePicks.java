package org.ledgerdemain.domain.goblins;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.goblins.GoblinEvent.FreePickEarned;
import org.ledgerdemain.domain.rulebook.Order;

/** G5: each order that a caster comes to cast brings one free spell, once ever. */
record FreePicks(List<Order> earned, List<Order> used) {
    static final Register<CasterId, FreePicks> ALL =
            Register.startingAt("free picks", new FreePicks(List.of(), List.of()));

    static FreePicks of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    static void earn(Decision decision, CasterId caster, List<Order> castable) {
        Lists.minus(castable, of(decision.campaign(), caster).earned)
                .forEach(order -> decision.emit(new FreePickEarned(caster, order)));
    }

    static void earnCantrip(Decision decision, CasterId caster) {
        if (decision.rules().isOn(GoblinRules.FREE_CANTRIP)) {
            earn(decision, caster, List.of(Order.CANTRIP));
        }
    }

    List<Order> waiting() {
        return Lists.minus(earned, used).stream().sorted().toList();
    }
}
