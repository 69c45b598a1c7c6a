package org.ledgerdemain.application.exports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntrySize;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusedException;

/** Reads an export an entry at a time. Line ends, blank lines, indentation and the order of keys make no difference. */
public final class ExportReader implements Iterator<StoredEntry> {
    private final Json json;
    private final LimitedInput oneEntry;
    private final JsonParser parser;
    private final ExportHeader header;
    private @Nullable ObjectNode ahead;
    private int read;
    private int line = 1;

    public ExportReader(Json json, InputStream in) throws IOException {
        this.json = json;
        this.oneEntry = new LimitedInput(
                new LimitedInput(in, EntrySize.readableExport(), "An export"),
                Limits.EXPORT_LINE_LENGTH,
                "One entry of an export");
        this.parser = json.stored().createParser(oneEntry);
        this.header = header(json, object(0));
    }

    public ExportHeader header() {
        return header;
    }

    /** Where the last entry that was read began. */
    public int line() {
        return line;
    }

    @Override
    public boolean hasNext() {
        ahead = ahead == null ? object(read + 1) : ahead;
        return ahead != null;
    }

    @Override
    public StoredEntry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        var entry = new StoredEntry(requireNonNull(ahead));
        ahead = null;
        read++;
        return entry;
    }

    private @Nullable ObjectNode object(int entry) {
        EntrySize most = EntrySize.readable(entry);
        oneEntry.renew(most.bytes(), () -> tooLarge(most.bytes(), "bytes"));
        try {
            line += entry == 0 ? 0 : 1;
            if (parser.nextToken() == null) {
                // Past the last entry that the header counts, nothing is missing.
                line -= entry > 0 && entry > header.entries() ? 1 : 0;
                return null;
            }
            line = parser.currentTokenLocation().getLineNr();
            JsonNode node = json.stored()
                    .reader()
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(new LimitedValues(parser, most.values(), () -> tooLarge(most.values(), "values")));
            if (node instanceof ObjectNode object) {
                return object;
            }
            throw new BadEntry(
                    entry,
                    entry == 0 ? "is no Ledgerdemain export: its first line is not a header" : "is not a JSON object");
        } catch (JsonProcessingException | CharConversionException e) {
            throw new BadEntry(
                    entry,
                    entry == 0
                            ? "is no Ledgerdemain export: its first line is not JSON"
                            : "is not valid JSON: it is damaged, or the file was cut short");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RefusedException tooLarge(long limit, String unit) {
        return LimitedInput.TOO_LARGE
                .because(
                        "One entry of an export may have up to {} {}. For a larger correction, give the ledger more heap, such as JAVA_OPTS=-Xmx3g.",
                        limit,
                        unit)
                .raise();
    }

    private static ExportHeader header(Json json, @Nullable ObjectNode first) {
        if (first == null || !first.path("format").asText().equals(ExportHeader.FORMAT)) {
            throw new BadEntry(
                    0, first == null ? "is empty" : "is no Ledgerdemain export: its first line is not a header");
        }
        if (first.path("version").intValue() > ExportHeader.VERSION) {
            throw new BadEntry(0, "was written by a newer version of Ledgerdemain, and needs that version");
        }
        try {
            ExportHeader header = json.stored().treeToValue(first, ExportHeader.class);
            Check.range("version", header.version(), 1, ExportHeader.VERSION);
            Check.range("entries", header.entries(), 1, Limits.ENTRIES);
            if (!header.head().matches("[0-9a-f]{64}")) {
                throw new InvalidField("head", "must be a chain hash of 64 hex digits");
            }
            return header;
        } catch (JsonProcessingException | InvalidField e) {
            Exception fault = e instanceof JsonMappingException mapping ? BadInput.fieldAtFault(mapping) : e;
            throw new BadEntry(0, "has a damaged header: " + fault.getMessage());
        }
    }
}
