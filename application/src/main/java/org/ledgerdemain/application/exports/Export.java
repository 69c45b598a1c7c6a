package org.ledgerdemain.application.exports;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.StoredEntry;

/** Writes a campaign's entries as they were first stored. */
public final class Export {
    private Export() {}

    /** The lines, each with its line end, read from the store as they are asked for. */
    public static Stream<String> lines(Ledger ledger, CampaignStream stream, IntPredicate shown) {
        Iterator<StoredEntry> entries = ledger.store().verbatim(stream.id().value(), stream.lastSequence());
        Stream<JsonNode> body = StreamSupport.stream(
                        Spliterators.spliteratorUnknownSize(entries, Spliterator.ORDERED), false)
                .map(entry -> (shown.test(entry.number()) ? entry : entry.hidden()).line());
        return Stream.concat(Stream.of(ledger.json().stored().<JsonNode>valueToTree(ExportHeader.of(stream))), body)
                .map(line -> line + "\n");
    }
}
