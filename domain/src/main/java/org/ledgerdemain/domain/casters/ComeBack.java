package org.ledgerdemain.domain.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.CameBack;

/**
 * C5: the adventure is over, and the projects that it paused go on.
 *
 * @param casters who returns; everyone who is away, if left out
 */
@Named("ComeBack")
public record ComeBack(@Nullable List<CasterId> casters) implements CasterCommand {

    public ComeBack {
        Check.size("casters", casters, 0, Limits.LIST_ITEMS);
        Check.distinct("casters", casters);
    }

    @Override
    public void decide(Decision decision) {
        List<CasterId> party = casters != null
                ? casters
                : Person.all(decision.campaign())
                        .filter(Person::adventuring)
                        .map(Person::id)
                        .toList();
        decision.require(!party.isEmpty(), ALREADY_SO, "Nobody is adventuring. There is nothing to record.");
        for (CasterId id : party) {
            decision.require(
                    Person.named(decision, id).adventuring(), ALREADY_SO, "{} is not adventuring. Leave them out.", id);
            decision.emit(new CameBack(id));
        }
    }
}
