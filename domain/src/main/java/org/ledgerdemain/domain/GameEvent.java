package org.ledgerdemain.domain;

import java.util.List;
import java.util.Optional;

/** An outcome in the game. It holds no running total, no copy of a name and no prose. */
public interface GameEvent extends Event {

    /** Folds the event into the state. It consults no rule and never refuses, so new code cannot move the past. */
    Campaign applyTo(Campaign campaign);

    /** The labels that the event replaces. If it is secret, the players go on reading those. */
    @Internal
    default List<Label> replacedLabels(Campaign before) {
        return List.of();
    }

    /** The thing whose hiding place the event names. The place is as secret as the event. */
    @Internal
    default Optional<Id> hides() {
        return Optional.empty();
    }

    /** The thing that brings about the events which follow this one and concern the same casters. They are as secret as it is. */
    @Internal
    default Optional<Id> causeOfWhatFollows() {
        return Optional.empty();
    }

    /** Whether no player ever sees the event: not its author, and not when its entry is revealed. */
    @Internal
    default boolean isForTheGmAlone() {
        return false;
    }

    /** Whether the event is a secret, whatever its entry says. */
    @Internal
    default boolean isSecretIn(Campaign before) {
        return false;
    }
}
