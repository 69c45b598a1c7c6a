package org.ledgerdemain.web.forms;

import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.projections.story.Wording;

/** What pages call commands and their fields. One that {@code labels.properties} lacks is called after its name. */
public final class Labels {
    private static final ResourceBundle WORDS = ResourceBundle.getBundle("labels", Locale.ROOT);

    private Labels() {}

    public static String title(String command) {
        return find(command).orElseGet(() -> spaced(command));
    }

    static @Nullable String hint(String name) {
        return find(name + ".hint").orElse(null);
    }

    /** Such as "Hit in melee" for {@code hit-in-melee} or {@code hitInMelee}. */
    public static String spaced(String name) {
        return Wording.spaced(name);
    }

    static Field.Label of(Class<?> record, String key) {
        String own = record.getSimpleName() + "." + key;
        return new Field.Label(
                key,
                find(own).or(() -> find(key)).orElseGet(() -> spaced(key)),
                find(own + ".hint").or(() -> find(key + ".hint")).orElse(null));
    }

    private static Optional<String> find(String key) {
        return WORDS.containsKey(key) ? Optional.of(WORDS.getString(key)) : Optional.empty();
    }
}
