package org.ledgerdemain.domain;

import java.util.function.Function;

/** How ids are spelled. */
public final class Ids {

    public static final String SHAPE = "[a-z0-9][a-z0-9-]{0,63}";

    private static final int LONGEST = 64;
    private static final int LONGEST_STEM = 48;

    private Ids() {}

    public static void check(String id) {
        check("", id);
    }

    public static void check(String field, String id) {
        if (!isWellFormed(id)) {
            throw new InvalidField(field, "must be 1 to 64 lower-case letters, digits or hyphens, not led by a hyphen");
        }
    }

    /** Whether it has the {@link #SHAPE}. Every stored event passes here, which is too often for a regular expression. */
    public static boolean isWellFormed(String id) {
        boolean wellFormed = !id.isEmpty() && id.length() <= LONGEST && id.charAt(0) != '-';
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            wellFormed &= (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
        }
        return wellFormed;
    }

    /** The nearest id to a name. A name with no Latin letters or digits gets the fallback. */
    public static String slug(String name, String fallback) {
        String plain = Phrase.searchable(name).replaceAll("[^a-z0-9]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
        return stem.isEmpty() ? fallback : stem;
    }

    /** The first of {@code stem}, {@code stem-2}, {@code stem-3} and so on that the campaign does not use. */
    public static <I extends Id> I unused(Campaign campaign, String stem, Function<String, I> asId) {
        String cut = stem.substring(0, Math.min(stem.length(), LONGEST_STEM + 8));
        I id = asId.apply(cut);
        for (int n = 2; id.existsIn(campaign); n++) {
            id = asId.apply(cut + "-" + n);
        }
        return id;
    }
}
