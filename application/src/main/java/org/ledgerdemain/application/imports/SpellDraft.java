package org.ledgerdemain.application.imports;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.rulebook.SpellDuration;

/**
 * A spell as a file has it, before it meets the campaign's rulebook.
 *
 * @param lists the classes or lists, in the file's own words
 * @param description may be empty, or too long
 * @param reverseOf the name of the spell whose reverse this is
 */
record SpellDraft(
        int line,
        String name,
        int level,
        List<String> lists,
        String description,
        @Nullable String family,
        @Nullable Boolean common,
        @Nullable Boolean reversible,
        @Nullable String reverseOf,
        @Nullable SpellDuration lasts,
        @Nullable SpellDuration reverseLasts) {
    /** Range, area and a duration in the file's own words lead the description. */
    static String describe(String range, String duration, String area, String text) {
        return Stream.of(fact("Range", range), fact("Duration", duration), fact("Area", area), text)
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    private static String fact(String label, String value) {
        return value.isEmpty() ? "" : label + ": " + value + (value.endsWith(".") ? "" : ".");
    }

    SpellDraft reversing(String base) {
        return new SpellDraft(
                line, name, level, lists, description, family, common, reversible, base, lasts, reverseLasts);
    }
}
