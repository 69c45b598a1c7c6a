package org.ledgerdemain.domain.casters;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRenamed;

/** C13: a name is a label, so a new one changes no history. */
@Named("RenameCaster")
public record RenameCaster(CasterId caster, String name) implements CasterCommand {

    public RenameCaster {
        Check.label("name", name);
    }

    @Override
    public void decide(Decision decision) {
        decision.emit(new CasterRenamed(PurseHolder.named(decision, caster).id(), name));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
