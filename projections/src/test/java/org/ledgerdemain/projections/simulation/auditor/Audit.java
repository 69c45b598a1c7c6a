package org.ledgerdemain.projections.simulation.auditor;

import java.util.List;
import java.util.Map;

/**
 * What the auditor makes of an export.
 *
 * @param figures how the campaign stands today, by the auditor's own reckoning
 * @param findings each place where the export departs from the rules
 */
public record Audit(Map<String, String> figures, List<String> findings) {}
