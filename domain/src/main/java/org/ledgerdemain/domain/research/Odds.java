package org.ledgerdemain.domain.research;

/** The chances of one roll, in percent. */
public record Odds(int success, int failure, int barred) {}
