package org.ledgerdemain.domain.history;

import java.util.Optional;
import java.util.Set;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.rulebook.CommonKeys;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** Who may send which command. */
public final class Permissions {
    private static final RefusalType TYPED_ROLL =
            new RefusalType("typed-roll", "C24", "The ledger throws the dice", RefusalType.Kind.FORBIDDEN);

    private Permissions() {}

    /** Why the author may not send the instruction, if they may not. */
    public static Optional<Refusal> objection(Author author, Instruction instruction, Timeline timeline) {
        if (author.isGm()) {
            return Optional.empty();
        }
        if (author.role() == Role.VIEWER) {
            return no("A viewer's key only reads. Ask the GM for a player's key.");
        }
        if (instruction.override() != null) {
            return no("Only a GM overrides the rules. Ask the GM.");
        }
        if (instruction.command() instanceof CastCommand cast && cast.rolls() != null) {
            return no("Only the GM sees the dice of a duration. Leave them out, and the ledger throws them.");
        }
        if (instruction.command() instanceof RollingCommand rolling
                && rolling.roll() != null
                && Rulebook.of(timeline.today()).isOn(CommonKeys.SERVER_DICE)) {
            return Optional.of(
                    TYPED_ROLL.because("At this table the ledger throws the players' dice. Leave the roll out."));
        }
        if (instruction.command() instanceof Undo) {
            Entry newest = timeline.newest();
            boolean own = newest.by().id().equals(author.id())
                    && newest.correction().isEmpty()
                    && newest.step().die().isEmpty();
            return own
                    ? Optional.empty()
                    : no(
                            "A player undoes only their own entry, while it is the newest and if it rolled no die. Ask the GM.");
        }
        Set<CasterId> needed =
                instruction.command() instanceof GameCommand command ? command.playedBy(timeline.today()) : Set.of();
        return !needed.isEmpty() && author.casters().containsAll(needed)
                ? Optional.empty()
                : no("A player acts only for their own casters, and this needs the GM's say. Ask the GM.");
    }

    private static Optional<Refusal> no(String detail) {
        return Optional.of(Refusal.NOT_ALLOWED.because(detail));
    }
}
