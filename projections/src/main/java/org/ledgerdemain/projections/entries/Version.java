package org.ledgerdemain.projections.entries;

import java.util.List;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.Step;

/** The commands of the game that an entry stood for at one time, with their words. It has none while it is struck. */
record Version(List<Step> steps, List<ToldStep> told) {
    List<StepView> seenBy(Audience audience) {
        return StepView.of(steps, told, audience);
    }
}
