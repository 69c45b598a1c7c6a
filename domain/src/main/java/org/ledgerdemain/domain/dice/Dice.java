package org.ledgerdemain.domain.dice;

/** The server's dice. */
@FunctionalInterface
public interface Dice {

    /** From 1 to the number of sides. */
    int roll(int sides);
}
