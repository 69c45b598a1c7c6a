package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterEvent.ApprenticeTaken;

/** Binds an apprentice to a master (G13). */
@Named("TakeApprentice")
@Proposable
public record TakeApprentice(CasterId master, CasterId apprentice) implements CasterCommand {

    private static final RefusalType BOUND =
            RefusalType.impossible("already-apprenticed", "G13", "Already apprenticed");

    public TakeApprentice {
        if (master.equals(apprentice)) {
            throw new InvalidField("apprentice", "must be someone other than the master");
        }
    }

    @Override
    public void decide(Decision decision) {
        Caster.acting(decision, master);
        Caster.acting(decision, apprentice);
        Apprenticeship.masterOf(decision.campaign(), apprentice).ifPresent(other -> {
            throw decision.refuse(BOUND, "{} is the apprentice of {}. Release them first.", apprentice, other);
        });
        decision.require(
                !Apprenticeship.binds(decision.campaign(), master, apprentice),
                BOUND,
                "{} is the apprentice of {}. Release them first.",
                master,
                apprentice);
        decision.emit(new ApprenticeTaken(master, apprentice));
    }
}
