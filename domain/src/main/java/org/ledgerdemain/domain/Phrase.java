package org.ledgerdemain.domain;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts values into a sentence, in the words of the table. */
public final class Phrase {

    private static final Pattern ACCENTS = Pattern.compile("\\p{Mn}");

    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private Phrase() {}

    /** Fills each {@code {}} of the template in turn. What is filled in is never read as a template itself. */
    public static String of(Campaign campaign, String template, Object... values) {
        var text = new StringBuilder();
        int from = 0;
        for (Object value : values) {
            int blank = template.indexOf("{}", from);
            text.append(template, from, blank).append(word(campaign, value));
            from = blank + 2;
        }
        return text.append(template, from, template.length()).toString();
    }

    /** A name without case, accents, spaces and punctuation, so that "Fire Ball" is "Fireball". */
    @Internal
    public static String spelling(String name) {
        String letters = NO_LETTER.matcher(searchable(name).replace("&", "and")).replaceAll("");
        return letters.isEmpty() ? name.strip() : letters;
    }

    /** Such as "1 day" and "3 days". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String number(long number) {
        var digits = new StringBuilder(Long.toString(Math.abs(number)));
        for (int comma = digits.length() - 3; comma > 0; comma -= 3) {
            digits.insert(comma, ',');
        }
        return (number < 0 ? "−" : "") + digits;
    }

    public static String signed(long number) {
        return (number < 0 ? "" : "+") + number(number);
    }

    /** How a constant is written in commands, events and views: {@code HIT_BY_SPELL} is {@code hit-by-spell}. */
    public static String code(Enum<?> constant) {
        return constant instanceof Spelled spelled
                ? spelled.spelling()
                : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The text without case and accents. */
    public static String searchable(String text) {
        String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        return bare.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private static String word(Campaign campaign, Object value) {
        if (value instanceof Worded worded) {
            return worded.inWords(campaign);
        }
        if (value instanceof Collection<?> items) {
            List<String> words =
                    items.stream().map(item -> word(campaign, item)).toList();
            int last = words.size() - 1;
            return last < 1
                    ? String.join("", words)
                    : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
        }
        if (value instanceof Enum<?> constant) {
            return code(constant);
        }
        return value instanceof Integer || value instanceof Long
                ? number(((Number) value).longValue())
                : value.toString();
    }
}
