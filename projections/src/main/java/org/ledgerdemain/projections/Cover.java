package org.ledgerdemain.projections;

/** The summary of a campaign, under the name by which plugins know it. */
public record Cover(String name, String system, String rulebook, int day) {}
