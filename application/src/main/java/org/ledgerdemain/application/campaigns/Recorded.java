package org.ledgerdemain.application.campaigns;

import org.ledgerdemain.domain.history.Timeline;

/** An entry that is on record, and the stream that holds it. */
public record Recorded(CampaignStream stream, int entry) {
    /** The timeline as it was right after the entry, so that a retry gets the first reply. */
    public Timeline then() {
        return stream.timeline().asRecordedAt(entry);
    }
}
