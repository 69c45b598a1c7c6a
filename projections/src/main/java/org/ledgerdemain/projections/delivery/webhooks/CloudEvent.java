package org.ledgerdemain.projections.delivery.webhooks;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;
import org.ledgerdemain.projections.delivery.channels.WaitingProposal;
import org.ledgerdemain.projections.entries.EntryView;

/**
 * CloudEvents 1.0 in structured JSON, with the sequence extension.
 *
 * @param id the entry's chain hash and the event's place in it. An entry that takes a lost one's number has another hash
 * @param sequence the entry's number and the event's place, padded so that the order of the text is that of the events
 */
record CloudEvent(
        String specversion,
        String id,
        String source,
        String type,
        Instant time,
        @Nullable String sequence,
        String datacontenttype,
        Data data) {
    static final String PREFIX = "org.ledgerdemain.";

    sealed interface Data {}

    record OfEntry(
            CampaignId campaign,
            int entry,
            String hash,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Integer session,

            int day,
            int hour,
            int minute,
            String by,
            String summary,
            ObjectNode event)
            implements Data {}

    record OfProposal(CampaignId campaign, String proposal, String by, String summary, String link) implements Data {}

    record OfTest(CampaignId campaign, String summary) implements Data {}

    static CloudEvent of(Json json, VisibleEntry visible, VisibleEntry.Placed placed) {
        EntryView entry = visible.view();
        return of(
                visible.campaign(),
                entry.hash() + "-" + placed.place(),
                Catalog.nameOf(placed.event().getClass()).value(),
                entry.recordedAt(),
                String.format(Locale.ROOT, "%08d%08d", entry.entry(), placed.place()),
                new OfEntry(
                        visible.campaign(),
                        entry.entry(),
                        entry.hash(),
                        entry.session(),
                        entry.day(),
                        entry.hour(),
                        entry.minute(),
                        entry.by(),
                        entry.summary(),
                        json.onWire(placed.event())));
    }

    static CloudEvent of(WaitingProposal it) {
        return of(
                it.campaign(),
                "proposal-" + it.proposal(),
                "ProposalWaiting",
                Instant.now(),
                null,
                new OfProposal(it.campaign(), it.proposal(), it.by(), it.summary(), it.link()));
    }

    static CloudEvent test(CampaignId campaign) {
        return of(
                campaign,
                "test-" + UUID.randomUUID(),
                "Test",
                Instant.now(),
                null,
                new OfTest(campaign, "A test from the GM. Nothing was recorded."));
    }

    private static CloudEvent of(
            CampaignId campaign, String id, String name, Instant time, @Nullable String sequence, Data data) {
        return new CloudEvent(
                "1.0",
                id,
                "urn:ledgerdemain:campaign:" + campaign.value(),
                PREFIX + name,
                time,
                sequence,
                "application/json",
                data);
    }
}
