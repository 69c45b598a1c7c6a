package org.ledgerdemain.projections.books;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;

/** Every table that can be had as CSV, by its name. */
public final class CsvTables {
    /** In this table a game session picks entries. In the others it names a moment. */
    public static final String ENTRIES = "entries";

    private static final Map<String, CsvTable<?>> ALL = Map.ofEntries(
            Map.entry("casters", CasterTables.casters()),
            Map.entry("known-spells", CasterTables.knownSpells()),
            Map.entry("statement", CasterTables.statement()),
            Map.entry("why", CasterTables.why()),
            Map.entry("debts", CasterTables.debts()),
            Map.entry("downtime", CasterTables.downtime()),
            Map.entry("attempts", CasterTables.attempts()),
            Map.entry("scrolls", CasterTables.scrolls()),
            Map.entry("spells", CampaignTables.spells()),
            Map.entry("contacts", CampaignTables.contacts()),
            Map.entry("books", CampaignTables.books()),
            Map.entry("agenda", CampaignTables.agenda()),
            Map.entry("sessions", CampaignTables.sessions()),
            Map.entry(ENTRIES, CampaignTables.entries()),
            Map.entry("recap", CampaignTables.recap()),
            Map.entry("report", CampaignTables.report()),
            Map.entry("dice", CampaignTables.dice()));

    private CsvTables() {}

    public static List<String> names() {
        return ALL.keySet().stream().sorted().toList();
    }

    /** The file, a page of rows in each piece. */
    public static Stream<String> write(ReadModels views, Viewpoint viewpoint, String name, CsvRequest request) {
        CsvTable<?> table = ALL.get(name);
        if (table == null) {
            throw Refusal.NOT_FOUND
                    .because("There is no such table. The tables are {}.", names())
                    .raise();
        }
        return table.write(views, viewpoint, request);
    }
}
