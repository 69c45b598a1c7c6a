package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;

/** C8: the caster's commands stop and their projects pause. Their debts stand. */
@Named("RecordDeath")
public record RecordDeath(CasterId caster) implements CasterCommand {

    @Override
    public void decide(Decision decision) {
        decision.require(
                Person.named(decision, caster).life() != Life.DEAD,
                ALREADY_SO,
                "{} is already dead. There is nothing to record.",
                caster);
        decision.emit(new CasterDied(caster));
    }
}
