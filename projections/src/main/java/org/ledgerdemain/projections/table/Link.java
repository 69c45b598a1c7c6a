package org.ledgerdemain.projections.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.research.PlannedCommand;

/** The way to something that takes more than a tap. */
public sealed interface Link {
    String text();

    /** To a command's form, with these fields filled in. */
    record ToForm(String text, Class<? extends Command> command, Map<String, List<String>> filled) implements Link {
        public ToForm with(String field, @Nullable Object value) {
            return withAll(field, Stream.ofNullable(value).toList());
        }

        public ToForm withAll(String field, List<?> values) {
            var more = new LinkedHashMap<>(filled);
            more.put(
                    field,
                    values.stream()
                            .map(value -> value instanceof Id id ? id.value() : value.toString())
                            .toList());
            return new ToForm(text, command, more);
        }
    }

    /** To the planner, for a command that it can price. */
    record ToPlanner(
            String text,
            Class<? extends PlannedCommand> command,
            @Nullable CasterId caster) implements Link {}

    /** To a caster's belongings, on their sheet. */
    record ToBelongings(String text, CasterId caster) implements Link {}

    static ToForm to(Class<? extends Command> command, String text) {
        return new ToForm(text, command, Map.of());
    }
}
