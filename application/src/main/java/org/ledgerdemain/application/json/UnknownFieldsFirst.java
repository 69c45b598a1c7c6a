package org.ledgerdemain.application.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import java.io.IOException;
import java.util.Map;
import org.ledgerdemain.domain.Scalar;

/** Jackson builds a record before it looks at what is left over, and so would report a misspelled field as a missing one. */
final class UnknownFieldsFirst extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription description, JsonDeserializer<?> usual) {
        Class<?> type = description.getBeanClass();
        return type.isRecord() && !type.isAnnotationPresent(Scalar.class) && usual instanceof BeanDeserializer
                ? new Checking(usual)
                : usual;
    }

    private static final class Checking extends DelegatingDeserializer {
        private static final long serialVersionUID = 1L;

        Checking(JsonDeserializer<?> usual) {
            super(usual);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
            return new Checking(usual);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            JsonNode node = context.readTree(parser);
            for (Map.Entry<String, JsonNode> field : node.properties()) {
                if (!getKnownPropertyNames().contains(field.getKey())) {
                    context.handleUnknownProperty(parser, this, handledType(), field.getKey());
                }
            }
            try (JsonParser again = node.traverse(parser.getCodec())) {
                again.nextToken();
                return super.deserialize(again, context);
            }
        }
    }
}
