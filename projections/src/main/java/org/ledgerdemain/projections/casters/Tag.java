package org.ledgerdemain.projections.casters;

/** A word that is set beside a name. */
public record Tag(String word, boolean warns) {}
