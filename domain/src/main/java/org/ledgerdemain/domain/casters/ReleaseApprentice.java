package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.ApprenticeReleased;

/** Ends an apprenticeship. */
@Named("ReleaseApprentice")
public record ReleaseApprentice(CasterId apprentice) implements CasterCommand {

    @Override
    public void decide(Decision decision) {
        decision.find(Caster.ALL, apprentice);
        CasterId master = Apprenticeship.masterOf(decision.campaign(), apprentice)
                .orElseThrow(
                        () -> decision.refuse(ALREADY_SO, "{} has no master. There is nothing to record.", apprentice));
        decision.emit(new ApprenticeReleased(master, apprentice));
    }
}
