package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRevived;

/** C8: brings a dead or retired caster back into play. */
@Named("ReviveCaster")
@Proposable
public record ReviveCaster(CasterId caster) implements CasterCommand {

    @Override
    public void decide(Decision decision) {
        decision.require(
                !Person.named(decision, caster).isAlive(),
                ALREADY_SO,
                "{} is alive and in play. There is nothing to record.",
                caster);
        decision.emit(new CasterRevived(caster));
    }
}
