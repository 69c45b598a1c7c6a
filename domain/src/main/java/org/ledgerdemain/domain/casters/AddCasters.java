package org.ledgerdemain.domain.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;

/** Makes several casters and members in one entry, as a roster does. Each brings its id, so that no correction can change one. */
@Named("AddCasters")
public record AddCasters(List<AddCaster> casters, @Nullable List<AddMember> members) implements CasterCommand {
    public AddCasters {
        Check.size("casters", casters, Lists.orNone(members).isEmpty() ? 1 : 0, Limits.PARTIES);
        Check.size("members", members, 0, Limits.PARTIES);
        if (casters.stream().anyMatch(caster -> caster.caster() == null)) {
            throw new InvalidField("casters", "must each give their id as caster");
        }
        if (Lists.orNone(members).stream().anyMatch(member -> member.member() == null)) {
            throw new InvalidField("members", "must each give their id as member");
        }
    }

    public AddCasters(List<AddCaster> casters) {
        this(casters, null);
    }

    @Override
    public void decide(Decision decision) {
        casters.forEach(caster -> caster.decide(decision));
        Lists.orNone(members).forEach(member -> member.decide(decision));
    }
}
