package org.ledgerdemain.web.openapi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.classmate.members.ResolvedField;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.exports.Withheld;
import org.ledgerdemain.application.json.Fields;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.ZeroIfLeftOut;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.history.Answer;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** Tells the schema generator how {@link Json} spells each kind of type. */
record Conventions(Games games, SchemaGenerationContext context) {
    /** Null leaves a type, such as a number or a list, to the generator. */
    @Nullable
    CustomDefinition define(ResolvedType type) {
        Class<?> raw = type.getErasedType();
        if (raw.isAnnotationPresent(Scalar.class) || raw == Id.class) {
            return inline(scalar(raw));
        }
        if (raw.isEnum()) {
            ObjectNode constants = typed("string");
            Arrays.stream(raw.getEnumConstants())
                    .forEach(constant -> constants.withArrayProperty("enum").add(Phrase.code((Enum<?>) constant)));
            return inline(constants);
        }
        if (type.isInstanceOf(Map.class)) {
            return inline(typed("object")
                    .set(
                            "additionalProperties",
                            of(type.typeParametersFor(Map.class).get(1))));
        }
        if (type.isInstanceOf(JsonNode.class)) {
            return inline(typed("object"));
        }
        if (type.isInstanceOf(List.class)
                && type.typeParametersFor(List.class).get(0).isInstanceOf(Instruction.class)) {
            return inline(anyOf(Stream.of(of(Instruction.class), typed("array").set("items", of(Instruction.class)))));
        }
        return hasName(type) ? new CustomDefinition(JsonNodeFactory.instance.objectNode()) : null;
    }

    /** A named schema is defined empty and filled in here, once it can be referred to: a command may hold commands. */
    void fillIn(ObjectNode schema, ResolvedType type) {
        if (hasName(type)) {
            schema.setAll(named(type));
        }
    }

    static ObjectNode anyOf(Stream<ObjectNode> choices) {
        ObjectNode union = JsonNodeFactory.instance.objectNode();
        choices.forEach(union.putArray("anyOf")::add);
        return union;
    }

    static ObjectNode typed(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }

    private static boolean hasName(ResolvedType type) {
        Class<?> raw = type.getErasedType();
        return raw.isRecord()
                ? !raw.isAnnotationPresent(Scalar.class)
                : raw == Answer.class || type.isInstanceOf(Event.class) || type.isInstanceOf(Command.class);
    }

    private ObjectNode named(ResolvedType type) {
        Class<?> raw = type.getErasedType();
        if (raw == Instruction.class) {
            return anyOf(Stream.concat(all(Game::commands), Stream.of(Withheld.class))
                    .map(this::of));
        }
        if (raw == Answer.class) {
            return anyOf(Stream.of(
                    of(Answer.Ruling.class), of(context.getTypeContext().resolve(List.class, Instruction.class))));
        }
        if (raw == Rulebook.class) {
            return add(add(typed("object"), "system", typed("string"), true), "title", typed("string"), true);
        }
        if (raw.isInterface() && type.isInstanceOf(Event.class)) {
            return anyOf(all(Game::events).filter(raw::isAssignableFrom).map(this::of));
        }
        if (raw.isInterface() && type.isInstanceOf(Command.class)) {
            // A route that takes one family of commands needs no telling which it was sent. A queue does.
            return anyOf(all(Game::commands)
                    .filter(raw::isAssignableFrom)
                    .map(command -> message(context.getTypeContext().resolve(command), raw == WorkCommand.class)));
        }
        return raw.isAnnotationPresent(Named.class) ? message(type, true) : fields(typed("object"), type);
    }

    private ObjectNode scalar(Class<?> type) {
        boolean id = Id.class.isAssignableFrom(type) || type == CampaignId.class;
        return id
                ? typed("string")
                        .put("pattern", "^" + Ids.SHAPE + "$")
                        .set("examples", JsonNodeFactory.instance.arrayNode().add("an-id"))
                : of(type.getRecordComponents()[0].getGenericType());
    }

    /** A command or an event: one flat object, led by its name. */
    private ObjectNode message(ResolvedType type, boolean needsName) {
        ObjectNode name = typed("string")
                .put("const", Catalog.nameOf(type.getErasedType()).value());
        ObjectNode message = fields(add(typed("object"), "type", name, needsName), type);
        if (type.isInstanceOf(Command.class)) {
            add(message, "note", typed("string"), false);
            add(message, "secret", typed("boolean"), false);
            add(
                    message,
                    "override",
                    typed("string")
                            .put("description", "From a GM: the reason for pushing the command past a rule (C11)."),
                    false);
            message.put("additionalProperties", false);
        }
        return message;
    }

    private ObjectNode fields(ObjectNode object, ResolvedType record) {
        Map<String, ResolvedField> resolved = Arrays.stream(
                        context.getTypeContext().resolveWithMembers(record).getMemberFields())
                .collect(toMap(ResolvedField::getName, field -> field));
        for (RecordComponent component : record.getErasedType().getRecordComponents()) {
            ResolvedType type =
                    requireNonNull(resolved.get(component.getName())).getType();
            if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                fields(object, type);
                continue;
            }
            // A command inside another, such as the sheet of a caster who joins, has its fields and no name.
            ObjectNode schema =
                    type.getErasedType().isAnnotationPresent(Named.class) ? fields(typed("object"), type) : of(type);
            if (component.isAnnotationPresent(ZeroIfLeftOut.class)) {
                schema = typed("integer").put("description", "0 for none. A request may then leave it out.");
            }
            JsonInclude inclusion = component.getAccessor().getAnnotation(JsonInclude.class);
            boolean always = inclusion != null && inclusion.value() == JsonInclude.Include.ALWAYS;
            add(
                    object,
                    Fields.spelling(component.getName()),
                    always ? anyOf(Stream.of(schema, typed("null"))) : schema,
                    always
                            || (inclusion == null
                                    && (Fields.isRequired(component)
                                            || component.getType().isPrimitive())));
        }
        return object;
    }

    private Stream<Class<?>> all(Function<Game, Map<String, ? extends Class<?>>> catalog) {
        return games.all().stream()
                .<Class<?>>flatMap(game -> catalog.apply(game).values().stream())
                .distinct();
    }

    private ObjectNode of(Type type) {
        return context.createDefinitionReference(context.getTypeContext().resolve(type));
    }

    private static ObjectNode add(ObjectNode object, String name, ObjectNode schema, boolean required) {
        object.withObjectProperty("properties").set(name, schema);
        if (required) {
            object.withArrayProperty("required").add(name);
        }
        return object;
    }

    private static CustomDefinition inline(ObjectNode schema) {
        return new CustomDefinition(schema, true);
    }
}
