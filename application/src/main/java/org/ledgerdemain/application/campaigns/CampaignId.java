package org.ledgerdemain.application.campaigns;

import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Scalar;

/** The id of a campaign, and of its stream. It is outside the hashes, so a campaign can be imported under another. */
@Scalar
public record CampaignId(String value) {
    public CampaignId {
        Ids.check(value);
    }

    /** The campaign that a URL names. */
    public static CampaignId inUrl(String value) {
        if (!Ids.isWellFormed(value)) {
            throw notFound(BadInput.clip(value));
        }
        return new CampaignId(value);
    }

    static RefusedException notFound(String value) {
        return Refusal.NOT_FOUND
                .because("There is no campaign \"{}\". Check the address.", value)
                .raise();
    }

    public RefusedException taken() {
        return Refusal.ID_TAKEN
                .because("There is already a campaign \"{}\". Choose another id.", value)
                .raise();
    }

    /** The name of the lock that is held while the campaign's read models are written, and while it is deleted. */
    public String readModelLock() {
        return "views of " + value;
    }
}
