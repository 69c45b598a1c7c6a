package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRetired;

/** C8: to the ledger, retirement is as death. */
@Named("RetireCaster")
@Proposable
public record RetireCaster(CasterId caster) implements CasterCommand {

    @Override
    public void decide(Decision decision) {
        Life life = Person.named(decision, caster).life();
        decision.require(life == Life.ALIVE, ALREADY_SO, "{} is already {}. There is nothing to record.", caster, life);
        decision.emit(new CasterRetired(caster));
    }
}
