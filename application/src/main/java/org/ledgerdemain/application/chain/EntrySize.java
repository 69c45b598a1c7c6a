package org.ledgerdemain.application.chain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.history.HistoryCorrected;

/**
 * How large one entry may be. A correction holds all that it changes, so it can be far larger than what was sent. The reader of an
 * export takes what the heap has room for, and nothing larger is written.
 */
public record EntrySize(long bytes, long values) {
    /** The heap that it takes to read, hash and decode an entry beside the rest of its campaign. */
    private static final int HEAP_PER_BYTE = 24;

    private static final int HEAP_PER_VALUE = 384;
    /** Up to here, there is nothing for a correction to be large about. */
    private static final int FIRST_ENTRIES = 2;
    /** Fewer than any event has, as JSON. */
    private static final int VALUES_PER_EVENT = 3;
    /** For the hashes, and for what a parser reads ahead. */
    private static final int MARGIN_BYTES = 16 * 1024;

    private static final int EXPORT_PER_HEAP = 8;

    private static final RefusalType TOO_LARGE =
            RefusalType.of(RefusalType.Kind.TOO_LARGE, "entry-too-large", "The entry would be too large");

    /** The header of an export counts as entry 0. */
    public static EntrySize readable(int entry) {
        long heap = entry <= FIRST_ENTRIES ? 0 : Runtime.getRuntime().maxMemory();
        return new EntrySize(
                Math.max(Limits.EXPORT_LINE_LENGTH, heap / HEAP_PER_BYTE),
                Math.max(Limits.EXPORT_LINE_VALUES, heap / HEAP_PER_VALUE));
    }

    static EntrySize writable(int entry) {
        EntrySize readable = readable(entry);
        return new EntrySize(
                Math.min(readable.bytes, Limits.ENTRY_BYTES), Math.min(readable.values, Limits.ENTRY_VALUES));
    }

    /** A campaign's export is no more than a few times what the campaign takes in memory. */
    public static long readableExport() {
        return Math.max(Limits.IMPORT_BYTES, Runtime.getRuntime().maxMemory() * EXPORT_PER_HEAP);
    }

    /** Refuses what is sure to be too large before it is made into JSON, which would take far more memory. */
    void requireRoomFor(List<Event> events) {
        long all = events.size()
                + Lists.only(HistoryCorrected.class, events)
                        .flatMap(correction -> correction.amendments().stream())
                        .mapToLong(it -> it.retracted().size()
                                + it.asserted().stream()
                                        .mapToLong(step -> step.events().size())
                                        .sum())
                        .sum();
        require(all * VALUES_PER_EVENT <= values);
    }

    void requireRoomFor(StoredEntry entry) {
        require(valuesIn(entry.line()) <= values
                && entry.line().toString().getBytes(UTF_8).length + MARGIN_BYTES <= bytes);
    }

    private void require(boolean fits) {
        if (!fits) {
            throw TOO_LARGE
                    .because(
                            "It would be one entry of over {} values or {} bytes, which could not be read back from an export. Do it in smaller"
                                    + " steps, or record the difference today in place of a correction. More heap raises the limit: JAVA_OPTS=-Xmx3g gives the most.",
                            values,
                            bytes)
                    .raise();
        }
    }

    private static long valuesIn(JsonNode node) {
        long values = 1;
        for (JsonNode part : node) {
            values += valuesIn(part);
        }
        return values;
    }
}
