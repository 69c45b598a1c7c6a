package org.ledgerdemain.application.imports.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Refusal;

/**
 * What a reader makes of a file.
 *
 * @param command none while a question is open, or if the campaign has it all already
 * @param mistakes why it cannot be imported as it is read, which another meaning for a column may mend
 * @param added what is new, in words
 * @param changed what the campaign has, and the file changes
 */
public record ParsedFile(
        @Nullable Command command,
        List<String> added,
        List<String> changed,
        List<LeftOut> leftOut,
        List<Question> questions,
        List<TableMapping> tables,
        @Nullable Refusal mistakes) {
    /** The questions that must be answered before anything is imported. */
    public List<Question> open() {
        return questions.stream().filter(question -> question.answer() == null).toList();
    }

    /** This, unless it has mistakes. */
    public ParsedFile sound() {
        if (mistakes != null) {
            throw mistakes.raise();
        }
        return this;
    }
}
