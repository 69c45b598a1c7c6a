package org.ledgerdemain.domain.history;

import java.util.List;

/** What a correction would do. An entry in conflict counts as struck, so that what depends on it shows too. */
public record Mending(HistoryCorrected event, List<Conflict> conflicts) {}
