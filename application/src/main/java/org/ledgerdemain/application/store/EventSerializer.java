package org.ledgerdemain.application.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.axonframework.messaging.MetaData;
import org.axonframework.serialization.SerializedObject;
import org.axonframework.serialization.SerializedType;
import org.axonframework.serialization.SimpleSerializedObject;
import org.axonframework.serialization.SimpleSerializedType;
import org.axonframework.serialization.json.JacksonSerializer;
import org.axonframework.serialization.upcasting.event.EventUpcaster;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Named;

/** Stores each event under its {@link Named name} and revision, and fails on a name that it does not know. */
final class EventSerializer extends JacksonSerializer {
    static final Named CLOSING = Catalog.nameOf(EntryRecorded.class);

    private final Json json;
    private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>();
    private final Map<Class<?>, SerializedType> types = new ConcurrentHashMap<>();

    EventSerializer(Json json) {
        super(JacksonSerializer.builder()
                .objectMapper(json.stored().copy().disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)));
        this.json = json;
    }

    @Override
    public <T> SerializedObject<T> serialize(@Nullable Object object, Class<T> representation) {
        return object instanceof Verbatim verbatim
                ? new SimpleSerializedObject<>(
                        getConverter().convert(verbatim.fields().toString(), representation),
                        representation,
                        verbatim.type(),
                        String.valueOf(verbatim.revision()))
                : super.serialize(object, representation);
    }

    @Override
    public Class<?> classForType(SerializedType type) {
        if (type.getName().equals(MetaData.class.getName())) {
            return MetaData.class;
        }
        return type.getName().equals(CLOSING.value()) ? EntryRecorded.class : json.eventClass(type.getName());
    }

    @Override
    public SerializedType typeForClass(@Nullable Class type) {
        if (type == MetaData.class) {
            return super.typeForClass(type);
        }
        return types.computeIfAbsent(requireNonNull(type), event -> {
            Named named = Catalog.nameOf(event);
            return new SimpleSerializedType(named.value(), String.valueOf(named.revision()));
        });
    }

    @Override
    protected ObjectReader getReader(Class<?> type) {
        return readers.computeIfAbsent(type, super::getReader);
    }

    /** Runs the same upcasters on a stored event that run on one nested in a correction. */
    EventUpcaster upcasters() {
        return events -> events.map(event -> {
            Class<?> type = classForType(event.getType());
            SerializedType current = typeForClass(type);
            return current.equals(event.getType())
                    ? event
                    : event.upcastPayload(
                            current,
                            JsonNode.class,
                            fields -> json.upcast(
                                    type, Integer.parseInt(event.getType().getRevision()), (ObjectNode) fields));
        });
    }
}
