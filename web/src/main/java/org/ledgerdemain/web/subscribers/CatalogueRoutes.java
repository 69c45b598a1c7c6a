package org.ledgerdemain.web.subscribers;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.openapi.Schemas;
import org.ledgerdemain.web.requests.Pager;

/** The catalogue of events. It comes from the code and not from any campaign, so it needs no key. */
@Controller(CatalogueRoutes.PATH)
@RequiresRole(AccessLevel.NO_KEY)
final class CatalogueRoutes {
    static final String PATH = "/api/v1/events";

    /**
     * One type of event.
     *
     * @param systems the magic systems that record it
     * @param schema the path of its JSON Schema
     * @param example which a magic system from elsewhere may lack
     */
    record EventType(
            String name,
            List<String> systems,
            String schema,
            @Nullable ObjectNode example) {}

    private final Games games;
    private final Json json;
    private final SortedMap<String, Class<? extends Event>> events = new TreeMap<>();
    private final Map<String, ObjectNode> schemas = new ConcurrentHashMap<>();

    CatalogueRoutes(Ledger ledger) {
        this.games = ledger.games();
        this.json = ledger.json();
        games.all().forEach(game -> events.putAll(game.events()));
    }

    @Get
    @Operation(summary = "Every type of event, with an example")
    Pager.Listing<EventType> eventTypes(Pager pager) {
        return pager.list(events.keySet().stream().map(this::describe).toList());
    }

    @Get("/{name}/schema")
    @Operation(summary = "The JSON Schema of one type of event, which needs no other document")
    ObjectNode eventSchema(@PathVariable String name) {
        Class<? extends Event> type =
                Optional.ofNullable(events.get(name)).orElseThrow(() -> BadInput.notFound("event", name));
        return schemas.computeIfAbsent(name, first -> Schemas.standalone(games, type));
    }

    private EventType describe(String name) {
        List<String> systems = games.all().stream()
                .filter(game -> game.events().containsKey(name))
                .map(game -> game.system().id())
                .toList();
        return new EventType(name, systems, PATH + "/" + name + "/schema", exampleOf(name));
    }

    /** The build copies in the files that pin each event's stored form. Each is read as an event, and written as it is sent. */
    private @Nullable ObjectNode exampleOf(String name) {
        try (InputStream stored = CatalogueRoutes.class.getResourceAsStream("/events/" + name + ".json")) {
            return stored == null ? null : json.onWire(json.stored().readValue(stored, Event.class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
