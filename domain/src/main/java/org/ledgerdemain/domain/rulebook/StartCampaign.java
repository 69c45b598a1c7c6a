package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;

/** Entry 1 of every campaign. */
@Named("StartCampaign")
public record StartCampaign(String name, Rulebook rulebook) implements RulebookCommand {

    public StartCampaign {
        Check.label("name", name);
    }

    @Override
    public void decide(Decision decision) {
        decision.require(
                CampaignStarted.NAME.in(decision.campaign()).isEmpty(),
                Refusal.ID_TAKEN,
                "A campaign with this id has already started. Choose another id.");
        RulebookShape.require(decision, rulebook);
        decision.emit(new CampaignStarted(name, rulebook));
    }
}
