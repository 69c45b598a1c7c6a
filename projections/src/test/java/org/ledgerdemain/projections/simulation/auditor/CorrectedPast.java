package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays an export's corrections over its entries. */
final class CorrectedPast {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The numbers of the entries, in the order of play. */
    private final List<Integer> order = new ArrayList<>();

    private final Map<Integer, List<Deed>> standing = new HashMap<>();
    private final List<String> findings;

    private CorrectedPast(List<String> findings) {
        this.findings = findings;
    }

    static List<Deed> of(List<String> lines, List<String> findings) {
        var past = new CorrectedPast(findings);
        lines.stream().skip(1).map(CorrectedPast::parse).forEach(past::add);
        return past.order.stream()
                .flatMap(entry -> past.standing.get(entry).stream())
                .toList();
    }

    private void add(JsonNode line) {
        Deed deed = Deed.of(line.required("entry").asInt(), line, findings);
        JsonNode correction = deed.first("HistoryCorrected");
        int place = correction.has("insertedAfter")
                ? order.indexOf(correction.get("insertedAfter").asInt()) + 1
                : order.size();
        order.add(place, deed.entry());
        standing.put(deed.entry(), correction.isMissingNode() ? List.of(deed) : List.of());
        correction.path("amendments").forEach(amendment -> amend(deed, amendment));
    }

    private void amend(Deed correction, JsonNode amendment) {
        int entry = amendment.required("entry").asInt();
        List<JsonNode> stoodFor = standing.get(entry).stream()
                .flatMap(deed -> Deed.each(deed.events()))
                .toList();
        if (!stoodFor.equals(Deed.each(amendment.path("retracted")).toList())) {
            correction.object("it retracts other events than those that entry " + entry + " stood for");
        }
        standing.put(
                entry,
                Deed.each(amendment.path("asserted"))
                        .map(step -> Deed.of(entry, step, findings))
                        .toList());
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
