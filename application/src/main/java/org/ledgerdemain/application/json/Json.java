package org.ledgerdemain.application.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.TSFBuilder;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.MapperBuilder;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.Rulebook;

/**
 * The two spellings of the game's records. The stored one adds each command's and event's revision, and each command's
 * magic system where it has one, so that it can be read with no campaign at hand.
 */
public final class Json {
    /** Jackson cannot refuse a null in a list that is the root of a document. */
    private record Commands(List<Instruction> commands) {}

    private final Vocabulary vocabulary;
    private final ObjectMapper wire;
    private final ObjectMapper stored;
    private final TypedFormat storedFormat;

    public Json(Games games) {
        this(games, Upcaster.RELEASED);
    }

    public Json(Games games, List<Upcaster> upcasters) {
        this.vocabulary = new Vocabulary(games, upcasters);
        this.storedFormat = new TypedFormat(vocabulary, true);
        this.stored = strict(JsonFactory.builder(), storedFormat)
                .addModule(new SimpleModule("sharing").setDeserializerModifier(new SharedValues()))
                .build();
        var limits = StreamReadConstraints.builder()
                .maxNestingDepth(Limits.JSON_DEPTH)
                .build();
        this.wire = strict(JsonFactory.builder().streamReadConstraints(limits), new TypedFormat(vocabulary, false))
                .addModule(new SimpleModule("strictness").setDeserializerModifier(new UnknownFieldsFirst()))
                .addModule(new SimpleModule("summaries")
                        .addSerializer(Rulebook.class, new StdDelegatingSerializer(new RulebookTitle.Of())))
                .build();
    }

    public ObjectMapper wire() {
        return wire;
    }

    public ObjectMapper stored() {
        return stored;
    }

    /** Reads what a client sent. */
    public <T> T read(byte[] body, Class<T> type) {
        return BadInput.guard(() -> wire.readValue(body, type));
    }

    /** Reads a command that a client sent to a campaign of this game. */
    public Instruction readInstruction(JsonNode body, Game game) {
        return read(body, Instruction.class, game);
    }

    public List<Instruction> readInstructions(JsonNode array, Game game) {
        return read(wire.createObjectNode().set("commands", array), Commands.class, game)
                .commands();
    }

    /** Reads anything that holds such commands. */
    public <T> T read(JsonNode body, Class<T> type, Game game) {
        return BadInput.guard(
                () -> wire.readerFor(type).withAttribute(Game.class, game).readValue(body));
    }

    /** An event as a client sees it, with its {@code type}. */
    public ObjectNode onWire(Event event) {
        return new TypedFormat(vocabulary, false).write(wire, event);
    }

    /** An event as it is hashed and exported, with its {@code type} and {@code revision}. */
    public ObjectNode asStored(Event event) {
        return storedFormat.write(stored, event);
    }

    /** The stored fields of an older revision, as today's has them. */
    public ObjectNode upcast(Class<?> type, int revision, ObjectNode fields) {
        return vocabulary.upcast(type, revision, fields);
    }

    public Class<? extends Event> eventClass(String type) {
        return vocabulary.event(type);
    }

    /** The spelling of records alone, for formats other than JSON to build on. */
    public static <M extends ObjectMapper, B extends MapperBuilder<M, B>> B records(B builder) {
        return builder.addModule(new RecordConventions())
                .addModule(new JavaTimeModule())
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .propertyNamingStrategy(new RecordConventions.Naming())
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS));
    }

    private static JsonMapper.Builder strict(TSFBuilder<?, ?> factory, TypedFormat format) {
        return records(JsonMapper.builder(factory.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .build()))
                .addModule(new TypedModule(format))
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> Stream.of(
                                        CoercionInputShape.Integer,
                                        CoercionInputShape.Float,
                                        CoercionInputShape.Boolean)
                                .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)));
    }
}
