package org.ledgerdemain.application.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.history.Author;

/** A campaign names the same few casters, spells and authors in all its entries. Those that are read from the store are held in memory once. */
final class SharedValues extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;
    private static final int SLOTS = 1 << 14;

    /** The last value seen for each hash. A clash costs only a copy, and this is several times as fast as a weak interner. */
    private static final AtomicReferenceArray<Object> SEEN = new AtomicReferenceArray<>(SLOTS);

    @Override
    public JsonDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription description, JsonDeserializer<?> usual) {
        Class<?> type = description.getBeanClass();
        return Id.class.isAssignableFrom(type) || type == Author.class ? new Sharing(usual) : usual;
    }

    private static final class Sharing extends DelegatingDeserializer {
        private static final long serialVersionUID = 1L;

        Sharing(JsonDeserializer<?> usual) {
            super(usual);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
            return new Sharing(usual);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Object value = super.deserialize(parser, context);
            int slot = Math.floorMod(value.hashCode(), SLOTS);
            Object seen = SEEN.get(slot);
            if (value.equals(seen)) {
                return seen;
            }
            SEEN.lazySet(slot, value);
            return value;
        }
    }
}
