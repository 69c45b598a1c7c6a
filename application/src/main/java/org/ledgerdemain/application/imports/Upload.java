package org.ledgerdemain.application.imports;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.history.Author;

/**
 * Who sends which kind of file to which campaign.
 *
 * @param answers by the name of the question, with several choices joined by commas; other names are passed over
 * @param expectedEntry the entry that must still be the newest, such as the one that a preview was made after
 */
public record Upload(
        CampaignId campaign,
        Author author,
        ImportKind kind,
        Map<String, String> answers,
        @Nullable String idempotencyKey,
        @Nullable Integer expectedEntry) {}
