package org.ledgerdemain.application.json;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** The ids that a command or event holds. They are found by reflection, so no new event can slip past the secrecy. */
public final class Mentions {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            boolean opaque = !type.isRecord() || type == Rulebook.class || type == Receipt.class;
            return opaque
                    ? List.of()
                    : Arrays.stream(type.getRecordComponents())
                            .map(RecordComponent::getAccessor)
                            .filter(Method::trySetAccessible)
                            .toList();
        }
    };

    private Mentions() {}

    /** Those that are its own fields: whom and what it is about. */
    public static List<Id> direct(Object record) {
        return fields(record).filter(Id.class::isInstance).map(Id.class::cast).toList();
    }

    /** Those too that lie deeper, in its lists and parts. */
    public static Stream<Id> all(Object value) {
        if (value instanceof Id id) {
            return Stream.of(id);
        }
        return (value instanceof Collection<?> items ? items.stream() : fields(value)).flatMap(Mentions::all);
    }

    private static Stream<?> fields(Object record) {
        return ACCESSORS.get(record.getClass()).stream().flatMap(accessor -> {
            try {
                return Stream.ofNullable(accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(accessor.toString(), e);
            }
        });
    }
}
