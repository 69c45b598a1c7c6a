package org.ledgerdemain.application.json;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.ZeroIfLeftOut;

/** The fields of a record, as clients know them. */
public final class Fields {
    private static final ClassValue<List<String>> NAMES = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> record) {
            return Arrays.stream(record.getRecordComponents())
                    .map(component -> spelling(component.getName()))
                    .toList();
        }
    };

    private Fields() {}

    public static String spelling(String component) {
        return component.equals("casterClass") ? "class" : component;
    }

    public static boolean isRequired(RecordComponent component) {
        return !component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                && !component.isAnnotationPresent(ZeroIfLeftOut.class);
    }

    static List<String> of(Class<?> record) {
        return NAMES.get(record);
    }
}
