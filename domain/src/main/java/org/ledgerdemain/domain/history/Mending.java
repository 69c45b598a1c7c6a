package org.ledgerdemain.domain.history;

import java.util.List;

/**
 * What a correction would do. An entry in conflict counts as struck, so that what depends on it shows too.
 *
 * @param command as it is to be recorded, with the ids that were picked for the commands in it
 */
public record Mending(HistoryCommand command, HistoryCorrected event, List<Conflict> conflicts) {}
