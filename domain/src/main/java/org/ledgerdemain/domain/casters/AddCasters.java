package org.ledgerdemain.domain.casters;

import java.util.List;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;

/** Makes several casters in one entry, as a roster does. Each brings its id, so that no correction can change one. */
@Named("AddCasters")
public record AddCasters(List<AddCaster> casters) implements CasterCommand {
    public AddCasters {
        Check.size("casters", casters, 1, Limits.PARTIES);
        if (casters.stream().anyMatch(caster -> caster.caster() == null)) {
            throw new InvalidField("casters", "must each give their id as caster");
        }
    }

    @Override
    public void decide(Decision decision) {
        casters.forEach(caster -> caster.decide(decision));
    }
}
