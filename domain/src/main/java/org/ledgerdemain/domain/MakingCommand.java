package org.ledgerdemain.domain;

import org.jspecify.annotations.Nullable;

/** A command that makes a thing, and may leave its id for the ledger to pick. */
public interface MakingCommand extends GameCommand {

    /** An id that nothing has, for a command that is only tried. */
    @Internal
    String TRIAL_ID = "0-0-trial-0-0";

    @Nullable
    Id madeId();

    /** What a picked id is spelled after: the thing's name, or its kind. */
    String idHint();

    MakingCommand withId(String id);

    /** The rules decide only a command that has its id. */
    @Internal
    static GameCommand forTrial(GameCommand command) {
        return command instanceof MakingCommand making && making.madeId() == null ? making.withId(TRIAL_ID) : command;
    }

    /** A thing with a name is known by it where it can be. Any other gets its entry's number too. */
    default boolean isNamed() {
        return false;
    }
}
