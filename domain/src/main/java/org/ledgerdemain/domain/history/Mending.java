package org.ledgerdemain.domain.history;

import java.util.List;

/**
 * What a correction would do. An entry in conflict counts as struck, so that what depends on it shows too.
 *
 * @param command as it is to be recorded, with the ids that were picked for the commands in it
 * @param needlessAnswers the entries that have an answer, and would stand without one
 */
public record Mending(
        HistoryCommand command, HistoryCorrected event, List<Conflict> conflicts, List<Integer> needlessAnswers) {
    public Mending(HistoryCommand command, HistoryCorrected event, List<Conflict> conflicts) {
        this(command, event, conflicts, List.of());
    }
}
