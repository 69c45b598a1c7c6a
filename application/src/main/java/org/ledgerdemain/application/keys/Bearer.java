package org.ledgerdemain.application.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;

/**
 * Whoever holds a key.
 *
 * @param campaign the one campaign that the key opens; the owner's opens all
 */
public record Bearer(Author author, @Nullable CampaignId campaign) {
    public static final Bearer OWNER = new Bearer(new Author("owner", "GM", Role.GM, List.of()), null);

    public boolean isOwner() {
        return campaign == null;
    }

    public boolean opens(CampaignId other) {
        return isOwner() || other.equals(campaign);
    }
}
