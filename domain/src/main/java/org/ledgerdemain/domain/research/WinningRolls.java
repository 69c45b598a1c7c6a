package org.ledgerdemain.domain.research;

/** The faces of a die on which an attempt succeeds. */
public record WinningRolls(int sides, int least, int most) {}
