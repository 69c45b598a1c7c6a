package org.ledgerdemain.projections.rows;

/** A row of a read model, and its place on its shelf. */
public record Row<T>(long place, T body) {}
