package org.ledgerdemain.web.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.web.router.Router;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.application.json.Fields;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.problems.Problem;
import org.ledgerdemain.web.requests.IdempotencySeed;
import org.ledgerdemain.web.requests.JournalSearch;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Preconditions;
import org.yaml.snakeyaml.Yaml;

/** Adds every route and schema to {@code openapi.yaml}, which holds only what code cannot say: prose and examples. */
final class Document {
    /** The parameters that a route takes by having an argument of each type. */
    private static final Map<Class<?>, List<String>> IMPLIED = Map.of(
            Viewpoint.class,
            List.of("entry", "session", "day", "history"),
            JournalSearch.class,
            List.of("entry", "day", "history", "inSession", "caster", "spell", "type", "by", "q"),
            Pager.class,
            List.of("after", "limit"),
            IdempotencySeed.class,
            List.of("Idempotency-Key"),
            Preconditions.class,
            List.of("Idempotency-Key", "If-Match"));

    /** The bodies that are files, by what reads them. */
    private static final Map<Type, String> FILES =
            Map.of(ExportReader.class, Api.NDJSON, RulebookFiles.class, Api.YAML);

    private final ObjectNode document = prose();
    private final Schemas schemas;

    private Document(Games games) {
        this.schemas = new Schemas(games);
    }

    static ObjectNode of(Router router, Games games) {
        return new Document(games).describing(Route.all(router));
    }

    private ObjectNode describing(List<Route> routes) {
        routes.forEach(route -> describe(
                route,
                document.withObjectProperty("paths")
                        .withObjectProperty(route.path())
                        .putObject(route.verb())));
        document.withObject("/components/responses/Problem/content")
                .putObject(MediaType.APPLICATION_JSON_PROBLEM)
                .set("schema", schemas.of(Problem.class));
        document.withObjectProperty("components").set("schemas", schemas.definitions("components/schemas"));
        return document;
    }

    private void describe(Route route, ObjectNode operation) {
        String id = route.id();
        operation.put("operationId", id).put("summary", route.summary()).put("description", keyFor(route.needs()));
        operation.putArray("tags").add(route.tag());
        if (route.needs() == AccessLevel.NO_KEY) {
            operation.putArray("security");
        }
        ArrayNode parameters = operation.putArray("parameters");
        route.info().getUriMatchTemplate().getVariableNames().forEach(name -> parameters.add(inPath(route, name)));
        Stream<String> implied = Arrays.stream(route.method().getParameterTypes())
                .flatMap(type -> IMPLIED.getOrDefault(type, List.of()).stream());
        Stream.concat(implied, route.takes().stream()).distinct().forEach(name -> parameters.add(parameter(name)));
        route.body()
                .ifPresent(type -> describeBody(
                        type,
                        id,
                        operation
                                .putObject("requestBody")
                                .put("required", needsBody(type))
                                .putObject("content")));
        describeReplies(route, operation.putObject("responses"));
    }

    private ObjectNode inPath(Route route, String name) {
        boolean number = Arrays.stream(route.method().getParameters())
                .filter(argument -> argument.getName().equals(name))
                .map(Parameter::getType)
                .anyMatch(type -> type == int.class);
        return document.objectNode()
                .put("name", name)
                .put("in", "path")
                .put("required", true)
                .set("schema", Conventions.typed(number ? "integer" : "string"));
    }

    /** One that {@code openapi.yaml} does not describe is text in the query. */
    private ObjectNode parameter(String name) {
        return document.at("/components/parameters").has(name)
                ? document.objectNode().put("$ref", "#/components/parameters/" + name)
                : document.objectNode().put("name", name).put("in", "query").set("schema", Conventions.typed("string"));
    }

    private void describeBody(Type type, String operation, ObjectNode content) {
        boolean json = type instanceof Class<?> raw && (raw.isRecord() || Command.class.isAssignableFrom(raw));
        if (!json) {
            content.putObject(FILES.getOrDefault(type, MediaType.TEXT_PLAIN))
                    .set("schema", Conventions.typed("string"));
            return;
        }
        ObjectNode media = content.putObject(MediaType.APPLICATION_JSON)
                .set("schema", type.equals(Instruction.class) ? schemas.sentCommands() : schemas.of(type));
        // The examples of an operation are named after it: sendCommand, sendCommand.borrow.
        document.at("/components/examples")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> (name + ".").startsWith(operation + "."))
                .forEach(name -> media.withObjectProperty("examples")
                        .putObject(name)
                        .put("$ref", "#/components/examples/" + name));
    }

    private void describeReplies(Route route, ObjectNode responses) {
        // A route that takes dryRun has two replies, so its signature names neither.
        boolean previews = route.takes().contains("dryRun") && route.reply() instanceof WildcardType;
        if (route.takes().contains("dryRun")) {
            responses
                    .putObject("200")
                    .put("description", "A dry run: what would be recorded")
                    .putObject("content")
                    .putObject(MediaType.APPLICATION_JSON)
                    .set("schema", schemas.of(previews ? PreviewView.class : route.reply()));
        }
        ObjectNode reply = responses
                .putObject(String.valueOf(route.status().getCode()))
                .put("description", route.status().getReason());
        if (route.status() != HttpStatus.NO_CONTENT) {
            boolean json = route.replyMediaType().endsWith("json")
                    && !route.replyMediaType().equals(Api.NDJSON);
            reply.putObject("content")
                    .putObject(route.replyMediaType())
                    .set(
                            "schema",
                            json
                                    ? schemas.of(previews ? EntryView.class : route.reply())
                                    : Conventions.typed("string"));
        }
        responses.putObject("default").put("$ref", "#/components/responses/Problem");
    }

    private static boolean needsBody(Type type) {
        return !(type instanceof Class<?> raw && raw.isRecord())
                || Arrays.stream(raw.getRecordComponents()).anyMatch(Fields::isRequired);
    }

    private static String keyFor(AccessLevel needed) {
        return switch (needed) {
            case NO_KEY -> "Needs no key.";
            case VIEWER -> "Needs a key of any role.";
            case PLAYER -> "Needs the key of a player or a GM.";
            case GM -> "Needs the key of a GM.";
            case OWNER -> "Needs the owner's key.";
        };
    }

    private static ObjectNode prose() {
        try (InputStream in = requireNonNull(Document.class.getResourceAsStream("/openapi/openapi.yaml"))) {
            return new ObjectMapper().valueToTree(new Yaml().load(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
