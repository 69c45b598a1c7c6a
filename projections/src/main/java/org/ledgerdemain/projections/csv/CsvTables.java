package org.ledgerdemain.projections.csv;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** Every table that can be had as CSV, by its name. */
public final class CsvTables implements QueryHandlers {
    /** The file, a page of rows in each piece. */
    public record WriteCsv(String table, CsvRequest request) implements Query<Stream<String>> {}
    /** In this table a game session picks entries. In the others it names a moment. */
    public static final String ENTRIES = "entries";

    private static final Map<String, CsvTable<?>> COMMON = Map.ofEntries(
            Map.entry("known-spells", CasterTables.knownSpells()),
            Map.entry("statement", CasterTables.statement()),
            Map.entry("why", CasterTables.why()),
            Map.entry("debts", CasterTables.debts()),
            Map.entry("downtime", CasterTables.downtime()),
            Map.entry("attempts", CasterTables.attempts()),
            Map.entry("queue", DowntimeTables.queue()),
            Map.entry("notes", DowntimeTables.notes()),
            Map.entry("purses", PartyTables.purses()),
            Map.entry("items", PartyTables.items(ListItems::new)),
            Map.entry("effects", PartyTables.effects()),
            Map.entry("spells", CampaignTables.spells()),
            Map.entry("contacts", CampaignTables.contacts()),
            Map.entry("agenda", CampaignTables.agenda()),
            Map.entry("sessions", CampaignTables.sessions()),
            Map.entry(ENTRIES, CampaignTables.entries()),
            Map.entry("recap", CampaignTables.recap()),
            Map.entry("report", CampaignTables.report()),
            Map.entry("dice", CampaignTables.dice()));

    public static List<String> names() {
        return List.copyOf(all(Order.FIRST).keySet());
    }

    /** Those of the game's own system. */
    public static List<String> namesOfTheSystem(Game game) {
        return SystemExtensions.find(SystemCsv.class, game.system().id()).stream()
                .flatMap(system -> system.tables().keySet().stream())
                .sorted()
                .toList();
    }

    @QueryHandler
    Stream<String> handle(WriteCsv query, QueryContext context) {
        CsvTable<?> table = all(context.game().system().shape().highestOrder()).get(query.table());
        if (table == null) {
            throw Refusal.NOT_FOUND
                    .because("There is no such table. The tables are {}.", names())
                    .raise();
        }
        return table.write(context, query.request());
    }

    private static SortedMap<String, CsvTable<?>> all(Order highest) {
        var all = new TreeMap<>(COMMON);
        all.put("casters", CasterTables.casters(highest));
        SystemExtensions.all(SystemCsv.class).forEach(system -> all.putAll(system.tables()));
        return all;
    }
}
