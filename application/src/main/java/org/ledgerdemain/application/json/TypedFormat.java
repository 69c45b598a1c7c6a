package org.ledgerdemain.application.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.Instruction;

/** Writes and reads a command or event as one flat object, led by its {@code type}. */
record TypedFormat(Vocabulary vocabulary, boolean stored) {
    private record Extras(
            @Nullable String note,
            @Nullable Boolean secret,
            @Nullable String override) {
        static final Extras NONE = new Extras(null, null, null);
    }

    private static final List<String> EXTRAS = Fields.of(Extras.class);

    ObjectNode write(ObjectMapper mapper, Event event) {
        return heading(mapper, event).setAll((ObjectNode) mapper.valueToTree(event));
    }

    ObjectNode write(ObjectMapper mapper, Instruction instruction) {
        ObjectNode node = heading(mapper, instruction.command());
        vocabulary
                .systemOf(instruction.command())
                .filter(system -> stored)
                .ifPresent(system -> node.put("system", system));
        node.setAll((ObjectNode) mapper.valueToTree(instruction.command()));
        return node.setAll((ObjectNode) mapper.valueToTree(
                new Extras(instruction.note(), instruction.secret() ? true : null, instruction.override())));
    }

    Event readEvent(ObjectNode node, DeserializationContext context) throws IOException {
        Class<? extends Event> type = vocabulary.event(takeType(node, context));
        return read(current(type, node), type, context);
    }

    Instruction readInstruction(ObjectNode node, DeserializationContext context) throws IOException {
        String name = takeType(node, context);
        Class<? extends Command> type = stored
                ? vocabulary.storedCommand(
                        name, node.has("system") ? node.remove("system").asText() : null)
                : vocabulary.sentCommand(name, (Game) context.getAttribute(Game.class));
        Extras extras = EXTRAS.stream().noneMatch(node::has)
                ? Extras.NONE
                : read(node.objectNode().<ObjectNode>setAll(node).retain(EXTRAS), Extras.class, context);
        ObjectNode fields = current(type, node.remove(EXTRAS));
        try {
            // Before the fields are read, so that a misspelled one is named itself and not reported as missing.
            for (Map.Entry<String, JsonNode> field : fields.properties()) {
                if (!Fields.of(type).contains(field.getKey())) {
                    throw new InvalidField(
                            field.getKey(),
                            "is no field of " + name + ", which takes: "
                                    + String.join(
                                            ", ",
                                            Stream.concat(Fields.of(type).stream(), EXTRAS.stream())
                                                    .toList()));
                }
            }
            return new Instruction(
                    read(fields, type, context),
                    extras.note(),
                    Boolean.TRUE.equals(extras.secret()),
                    extras.override());
        } catch (InvalidField invalid) {
            throw JsonMappingException.from(context, invalid.getMessage(), invalid);
        }
    }

    /** As {@link DeserializationContext#readTreeAsValue}, which would search the class's annotations for type information on every call. */
    private static <T> T read(ObjectNode fields, Class<T> type, DeserializationContext context) throws IOException {
        try (JsonParser parser = fields.traverse(context.getParser().getCodec())) {
            parser.nextToken();
            return type.cast(context.findContextualValueDeserializer(context.constructType(type), null)
                    .deserialize(parser, context));
        }
    }

    private ObjectNode heading(ObjectMapper mapper, Object message) {
        Named named = Catalog.nameOf(message.getClass());
        ObjectNode node = mapper.createObjectNode().put("type", named.value());
        return stored ? node.put("revision", named.revision()) : node;
    }

    private ObjectNode current(Class<?> type, ObjectNode node) {
        return stored ? vocabulary.upcast(type, node.path("revision").intValue(), node.without("revision")) : node;
    }

    private static String takeType(ObjectNode node, DeserializationContext context) throws JsonMappingException {
        if (!node.path("type").isTextual()) {
            throw JsonMappingException.from(
                    context,
                    "type is missing",
                    new InvalidField("type", "is missing; it is the command's name, such as CastSpell"));
        }
        return node.remove("type").textValue();
    }
}
