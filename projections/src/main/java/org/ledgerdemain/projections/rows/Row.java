package org.ledgerdemain.projections.rows;

/** A row of a read model, and its place in its projection. */
public record Row<T>(long place, T body) {}
