package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterEvent.LevelChanged;

/** C7: a level gained or drained. */
@Named("ChangeLevel")
@Proposable
public record ChangeLevel(CasterId caster, int level) implements CasterCommand {

    public ChangeLevel {
        Check.range("level", level, 1, Limits.LEVEL);
    }

    @Override
    public void decide(Decision decision) {
        decision.emit(new LevelChanged(Caster.acting(decision, caster).id(), level));
    }
}
