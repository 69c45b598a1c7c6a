package org.ledgerdemain.projections.query;

/** One page of a list, with totals over all its pages. */
public record Totalled<T, S>(Page<T> page, S totals) {}
