package org.ledgerdemain.application.exports;

import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;

/**
 * The first line of an export. The count and the last hash are what shows that a file was cut short.
 *
 * @param head the chain hash of the last entry
 */
public record ExportHeader(String format, int version, CampaignId campaign, int entries, String head) {
    static final String FORMAT = "ledgerdemain-export";
    static final int VERSION = 1;

    static ExportHeader of(CampaignStream stream) {
        return new ExportHeader(FORMAT, VERSION, stream.id(), stream.timeline().size(), stream.head());
    }
}
