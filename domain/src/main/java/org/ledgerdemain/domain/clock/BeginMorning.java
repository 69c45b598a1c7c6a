package org.ledgerdemain.domain.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;

/**
 * The whole party's morning: the next dawn, and then whatever the magic system has casters do at dawn (S3).
 *
 * @param casters the party; every living player's caster if left out
 */
@Named("BeginMorning")
public record BeginMorning(
        @Nullable List<CasterId> casters, @Nullable List<CasterId> unrested) implements ClockCommand {

    public BeginMorning {
        Check.size("casters", casters, 0, Limits.LIST_ITEMS);
        Check.size("unrested", unrested, 0, Limits.LIST_ITEMS);
        Check.distinct("casters", casters);
    }

    @Override
    public void decide(Decision decision) {
        List<Caster> party = casters == null
                ? Caster.living(decision.campaign())
                        .filter(caster -> !caster.npc())
                        .toList()
                : Lists.only(
                                Caster.class,
                                casters.stream()
                                        .map(id -> Person.acting(decision, id))
                                        .toList())
                        .toList();
        GameClock.advanceToDawn(decision, unrested);
        decision.system().morning(decision, party);
    }
}
