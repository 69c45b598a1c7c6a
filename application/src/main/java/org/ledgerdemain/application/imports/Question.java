package org.ledgerdemain.application.imports;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the file does not say. A page makes a form field of it, and the route takes the answer as a query parameter.
 *
 * @param answer the one that was given, or else assumed; with none, the import waits for it
 */
public record Question(
        String name,
        String prompt,
        Form form,
        List<String> choices,
        @Nullable String answer) {
    /** How it is answered. */
    public enum Form {
        ONE,
        /** One choice or several, joined by commas. */
        MANY,
        /** Any text; the choices are suggestions. */
        TEXT
    }
}
