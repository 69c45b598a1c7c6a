package org.ledgerdemain.domain.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.WentAdventuring;

/**
 * C5: downtime lies between adventures.
 *
 * @param casters who sets out; every living caster and member who is at home and no NPC, if left out
 */
@Named("GoAdventuring")
public record GoAdventuring(@Nullable List<CasterId> casters) implements CasterCommand {

    public GoAdventuring {
        Check.size("casters", casters, 0, Limits.LIST_ITEMS);
        Check.distinct("casters", casters);
    }

    @Override
    public void decide(Decision decision) {
        List<CasterId> party = casters != null
                ? casters
                : Person.party(decision.campaign())
                        .filter(person -> !person.adventuring())
                        .map(Person::id)
                        .toList();
        decision.require(!party.isEmpty(), ALREADY_SO, "Nobody is left at home to set out. Name the casters who go.");
        for (CasterId id : party) {
            decision.require(
                    !Person.acting(decision, id).adventuring(),
                    ALREADY_SO,
                    "{} is already adventuring. Leave them out.",
                    id);
            decision.emit(new WentAdventuring(id));
        }
    }
}
