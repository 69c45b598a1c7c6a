package org.ledgerdemain.application.exports;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.json.UnreadableData;

/** Writes a campaign's entries as they were first stored. */
public final class Export {
    private Export() {}

    /**
     * The lines, each with its line end, read from the store as they are asked for. If the campaign is deleted meanwhile the stream throws, since
     * one that merely ended would pass for a whole copy.
     */
    public static Stream<String> lines(Ledger ledger, CampaignStream stream, IntPredicate shown) {
        Iterator<StoredEntry> entries = ledger.store().verbatim(stream.id().value(), stream.lastSequence());
        ExportHeader header = ExportHeader.of(stream);
        Stream<JsonNode> body = IntStream.rangeClosed(1, header.entries())
                .mapToObj(number -> next(entries, number, header))
                .map(entry -> (shown.test(entry.number()) ? entry : entry.hidden()).line());
        return Stream.concat(Stream.of(ledger.json().stored().<JsonNode>valueToTree(header)), body)
                .map(line -> line + "\n");
    }

    private static StoredEntry next(Iterator<StoredEntry> entries, int number, ExportHeader header) {
        if (entries.hasNext()) {
            StoredEntry entry = entries.next();
            if (number < header.entries() || entry.hash().equals(header.head())) {
                return entry;
            }
        }
        throw new UnreadableData("campaign " + header.campaign().value() + " left the store while it was exported");
    }
}
