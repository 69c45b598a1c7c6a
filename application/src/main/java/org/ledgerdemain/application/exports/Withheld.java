package org.ledgerdemain.application.exports;

import java.time.Instant;
import java.util.List;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;

/** Stands in a timeline for an entry that a player's export hides, or that cannot be told without one. */
@Named("Withheld")
public record Withheld() implements Command {
    private static final Author NOBODY = new Author("", "", Role.GM, List.of());

    static Entry after(Timeline timeline, String hash) {
        return timeline.draft(new Step(Instruction.of(new Withheld()), List.of(), List.of()), NOBODY, Instant.EPOCH)
                .withHash(hash);
    }
}
