package org.ledgerdemain.domain;

/** An outcome in the game. It holds no running total, no copy of a name and no prose. */
public interface GameEvent extends Event {

    /** Folds the event into the state. It consults no rule and never refuses, so new code cannot move the past. */
    Campaign applyTo(Campaign campaign);
}
