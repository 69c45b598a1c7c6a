package org.ledgerdemain.web.kept;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.ledgerdemain.web.support.Reply;

/** Every table as JSON Lines, in no database's dialect: the schema's version, and then a row on each line. Bytes are written as their UTF-8. */
final class Dump {
    private static final Set<String> THE_DATABASES_OWN = Set.of("flyway_schema_history", "heartbeat");

    private Dump() {}

    static List<String> of(Jdbi jdbi) {
        return jdbi.withHandle(sql -> {
            var lines = new ArrayList<String>();
            lines.add("{\"schema\":"
                    + sql.select("SELECT max(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\"")
                            .mapTo(int.class)
                            .one()
                    + "}");
            sql
                    .select(
                            "SELECT lower(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA ORDER BY 1")
                    .mapTo(String.class)
                    .list()
                    .stream()
                    .filter(table -> !THE_DATABASES_OWN.contains(table))
                    // The other tables refer to this one.
                    .sorted(Comparator.comparing(table -> !table.equals("campaign")))
                    .forEach(table -> sql.select("SELECT * FROM " + table)
                            .mapToMap()
                            .forEach(row -> lines.add(line(table, row))));
            return lines;
        });
    }

    /** Leaves an empty database as the version that wrote the dump left its own. */
    static void load(List<String> lines, String jdbcUrl) {
        Flyway.configure()
                .dataSource(jdbcUrl, null, null)
                .target(Reply.parse(lines.get(0)).path("schema").asText())
                .placeholders(Map.of("bytes", "BYTEA"))
                .load()
                .migrate();
        Jdbi.create(jdbcUrl)
                .useTransaction(sql -> lines.stream().skip(1).map(Reply::parse).forEach(line -> {
                    JsonNode row = line.path("row");
                    sql.execute(
                            "INSERT INTO %s (%s) VALUES (?%s)"
                                    .formatted(
                                            line.path("table").asText(),
                                            row.propertyStream()
                                                    .map(Map.Entry::getKey)
                                                    .collect(joining(", ")),
                                            ", ?".repeat(row.size() - 1)),
                            row.valueStream().map(Dump::value).toArray());
                }));
    }

    private static String line(String table, Map<String, Object> columns) {
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("table", table);
        ObjectNode row = line.putObject("row");
        columns.forEach((column, value) -> {
            if (value instanceof byte[] bytes) {
                row.putObject(column).put("utf8", new String(bytes, UTF_8));
            } else if (value != null) {
                row.putPOJO(column, value);
            }
        });
        return line.toString();
    }

    private static Object value(JsonNode cell) {
        if (cell.isObject()) {
            return cell.path("utf8").asText().getBytes(UTF_8);
        }
        if (cell.isNumber()) {
            return cell.numberValue();
        }
        return cell.isBoolean() ? cell.booleanValue() : cell.asText();
    }
}
