package org.ledgerdemain.web.openapi;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import java.lang.reflect.Type;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/**
 * JSON Schemas of the ledger's records, commands and events, as they are on the wire.
 *
 * <p>Ask for each schema that a document needs, and then once for the {@link #definitions}, which fills in the references.
 */
public final class Schemas {
    private final Games games;
    private final SchemaBuilder builder;

    public Schemas(Games games) {
        this.games = games;
        var config = new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(Option.DEFINITIONS_FOR_ALL_OBJECTS, Option.PLAIN_DEFINITION_KEYS)
                .without(Option.SCHEMA_VERSION_INDICATOR);
        config.forTypesInGeneral()
                .withCustomDefinitionProvider((type, context) -> new Conventions(games, context).define(type))
                .withTypeAttributeOverride(
                        (schema, scope, context) -> new Conventions(games, context).fillIn(schema, scope.getType()))
                .withDefinitionNamingStrategy((key, context) -> nameOf(key.getType()));
        this.builder = new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
    }

    /** A schema that needs no other document, such as that of one event. */
    public static ObjectNode standalone(Games games, Class<?> type) {
        var schemas = new Schemas(games);
        ObjectNode reference = schemas.of(type);
        ObjectNode definitions = schemas.definitions("$defs");
        return reference
                .objectNode()
                .put("$schema", SchemaVersion.DRAFT_2020_12.getIdentifier())
                .<ObjectNode>setAll(reference)
                .set("$defs", definitions);
    }

    /** {@code Event} stands for any event, and {@code Instruction} for any command that an entry can hold. */
    ObjectNode of(Type type) {
        return builder.createSchemaReference(type);
    }

    /** The commands that a client may send, system by system. */
    ObjectNode sentCommands() {
        return Conventions.anyOf(games.all().stream()
                .map(game -> Conventions.anyOf(game.commands().values().stream()
                                .filter(type -> type != StartCampaign.class)
                                .map(this::of))
                        .put("title", "A command of " + game.system().id())));
    }

    /** Every named schema that was reached. The path is where they will stand in the document. */
    ObjectNode definitions(String path) {
        return builder.collectDefinitions(path);
    }

    /** Two magic systems may each have a command of one name, so one that lies in a system's package is led by its id. */
    private String nameOf(ResolvedType type) {
        Class<?> raw = type.getErasedType();
        if (!raw.isAnnotationPresent(Named.class)) {
            String items = type.getTypeBindings().isEmpty()
                    ? ""
                    : nameOf(type.getTypeBindings().getBoundType(0));
            return raw == Instruction.class ? "Command" : items + raw.getSimpleName();
        }
        String system = games.all().stream()
                .filter(game -> game.commands().containsValue(raw)
                        && (!Game.commonCommands().containsValue(raw)
                                || raw.getPackageName()
                                        .equals(game.system().getClass().getPackageName())))
                .map(game -> game.system().id() + ".")
                .findFirst()
                .orElse("");
        return system + Catalog.nameOf(raw).value();
    }
}
