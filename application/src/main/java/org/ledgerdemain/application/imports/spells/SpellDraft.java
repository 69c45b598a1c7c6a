package org.ledgerdemain.application.imports.spells;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.imports.reading.ImportContext;
import org.ledgerdemain.application.imports.reading.Place;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.rulebook.SpellDuration;

/**
 * A spell as a file has it, before it meets the campaign's rulebook.
 *
 * @param lists the classes or lists, in the file's own words
 * @param description may be empty, or too long
 * @param reverseOf the name of the spell whose reverse this is
 * @param duration in the file's own words; may be empty
 */
public record SpellDraft(
        Place place,
        String name,
        int level,
        List<String> lists,
        String description,
        @Nullable String family,
        @Nullable Boolean common,
        @Nullable Boolean reversible,
        @Nullable String reverseOf,
        String duration,
        @Nullable SpellDuration reverseLasts) {
    /** The old rulebooks put a star after a spell that can be reversed. */
    private static final Pattern STAR = Pattern.compile("(?<=[^* ]) ?\\*(?= \\(|$)");

    public SpellDraft {
        reversible = (reversible == null && STAR.matcher(name).find()) ? Boolean.TRUE : reversible;
        name = unstarred(name);
    }

    public static String unstarred(String name) {
        return STAR.matcher(name).replaceFirst("");
    }

    /** Range, area and a duration in the file's own words lead the description. */
    public static String describe(String range, String duration, String area, String text) {
        return Stream.of(fact("Range", range), fact("Duration", duration), fact("Area", area), text)
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    public SpellDraft reversing(String base) {
        return new SpellDraft(
                place, name, level, lists, description, family, common, reversible, base, duration, reverseLasts);
    }

    Optional<SpellDuration> lasts() {
        return Durations.read(duration);
    }

    /** Tells what of it no spell can hold. */
    void noteWhatIsLost(ImportContext work) {
        if (!duration.isEmpty() && lasts().isEmpty()) {
            work.leaveOut(
                    place,
                    "The duration of " + name,
                    "\"" + BadInput.clip(duration)
                            + "\" is none that the ledger can count, so it is only in the description.");
        }
        if (!fitted(description).equals(description)) {
            work.leaveOut(
                    place,
                    "The end of " + name,
                    "A description holds up to " + Phrase.number(Limits.TEXT_LENGTH) + " characters.");
        }
    }

    private static String fact(String label, String value) {
        return value.isEmpty() ? "" : label + ": " + value + (value.endsWith(".") ? "" : ".");
    }

    /** Cut to the length that a description may have. */
    public static String fitted(String text) {
        return text.codePointCount(0, text.length()) <= Limits.TEXT_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Limits.TEXT_LENGTH - 1)) + "…";
    }
}
