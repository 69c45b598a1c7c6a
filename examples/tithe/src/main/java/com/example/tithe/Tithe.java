package com.example.tithe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Reactor;

/** Has each cleric of the party give a tenth of the treasure that they receive. */
public final class Tithe implements Reactor {
    @Override
    public String name() {
        return "tithe";
    }

    @Override
    public Set<Class<? extends Event>> types() {
        return Set.of(MoneyReceived.class);
    }

    @Override
    public List<Instruction> react(Notice notice, Campaign campaign) {
        // A correction takes a sum back and puts another in its place, and only the gain is tithed.
        var gains = new LinkedHashMap<CasterId, Long>();
        notice.asserted(MoneyReceived.class)
                .forEach(it -> gains.merge(it.caster(), it.amount().value(), Long::sum));
        notice.retracted(MoneyReceived.class)
                .forEach(it -> gains.merge(it.caster(), -it.amount().value(), Long::sum));
        return gains.entrySet().stream()
                .filter(gain -> gain.getValue() >= 10 && isCleric(campaign, gain.getKey()))
                .map(gain -> new SpendMoney(gain.getKey(), new Coins(gain.getValue() / 10)))
                .map(tenth -> new Instruction(tenth, "A tithe", false, null))
                .toList();
    }

    private static boolean isCleric(Campaign campaign, CasterId id) {
        return Caster.ALL
                .find(campaign, id)
                .filter(it -> it.is("cleric") && !it.npc())
                .isPresent();
    }
}
