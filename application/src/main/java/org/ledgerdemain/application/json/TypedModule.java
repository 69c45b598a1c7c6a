package org.ledgerdemain.application.json;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.history.Answer;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Instruction;

/** Has Jackson use the {@link TypedFormat} wherever a command, an event or an answer to a conflict is nested. */
final class TypedModule extends SimpleModule {
    private static final long serialVersionUID = 1L;

    private final transient TypedFormat format;

    private interface Reader<T> {
        T read(JsonNode node, DeserializationContext context) throws IOException;
    }

    private interface Writer<T> {
        Object spell(ObjectMapper mapper, T value);
    }

    /** A replacement is a command or a list of them. */
    interface OneOrMany {
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Instruction> replacement();
    }

    TypedModule(TypedFormat format) {
        this.format = format;
        addSerializer(Instruction.class, writing(format::write));
        addSerializer(Answer.Replacement.class, writing((mapper, answer) -> answer.commands()));
        addDeserializer(
                Instruction.class, reading((node, context) -> format.readInstruction(object(node, context), context)));
        addDeserializer(Event.class, reading((node, context) -> format.readEvent(object(node, context), context)));
        addDeserializer(WorkCommand.class, reading(this::readWork));
        addDeserializer(Answer.class, reading(this::readAnswer));
        setMixInAnnotation(CorrectEntry.class, OneOrMany.class);
    }

    @Override
    public void setupModule(SetupContext context) {
        super.setupModule(context);
        JsonSerializer<Event> typed = writing(format::write);
        JsonSerializer<WorkCommand> work = writing((mapper, command) -> format.write(mapper, Instruction.of(command)));
        context.appendAnnotationIntrospector(new NopAnnotationIntrospector() {
            private static final long serialVersionUID = 1L;

            @Override
            public @Nullable Object findSerializer(Annotated member) {
                return member instanceof AnnotatedMember && member.getRawType() == WorkCommand.class ? work : null;
            }

            @Override
            public @Nullable Object findContentSerializer(Annotated member) {
                JavaType items =
                        member instanceof AnnotatedMember ? member.getType().getContentType() : null;
                return items != null && items.hasRawClass(Event.class) ? typed : null;
            }
        });
    }

    private WorkCommand readWork(JsonNode node, DeserializationContext context) throws IOException {
        Instruction inner = format.readInstruction(object(node, context), context);
        if (inner.command() instanceof WorkCommand work && inner.equals(Instruction.of(work))) {
            return work;
        }
        var invalid = new InvalidField(
                "",
                inner.command() instanceof WorkCommand
                        ? "takes no note, secret or override. Put them on the command around it"
                        : "must be a command that begins a project, such as BeginWork");
        throw JsonMappingException.from(context, invalid.getMessage(), invalid);
    }

    private Answer readAnswer(JsonNode node, DeserializationContext context) throws IOException {
        if (!node.isContainerNode()) {
            return context.readTreeAsValue(node, Answer.Ruling.class);
        }
        var commands = new ArrayList<Instruction>();
        for (JsonNode command : node.isArray() ? node : List.of(node)) {
            try {
                commands.add(format.readInstruction(object(command, context), context));
            } catch (JsonMappingException e) {
                throw node.isArray() ? JsonMappingException.wrapWithPath(e, node, commands.size()) : e;
            }
        }
        return new Answer.Replacement(List.copyOf(commands));
    }

    private static ObjectNode object(JsonNode node, DeserializationContext context) throws IOException {
        return node instanceof ObjectNode object
                ? object
                : context.reportInputMismatch(Instruction.class, "not an object");
    }

    private static <T> JsonDeserializer<T> reading(Reader<T> reader) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                return reader.read(context.readTree(parser), context);
            }
        };
    }

    private static <T> JsonSerializer<T> writing(Writer<T> writer) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(writer.spell((ObjectMapper) out.getCodec(), value), out);
            }
        };
    }
}
