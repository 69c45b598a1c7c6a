package org.ledgerdemain.domain.dice;

/** Who rolled. */
public enum DiceSource {
    TYPED,
    SERVER
}
