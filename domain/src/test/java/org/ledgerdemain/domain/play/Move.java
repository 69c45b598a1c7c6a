package org.ledgerdemain.domain.play;

import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.InvalidField;

/**
 * One kind of thing that happens at the table.
 *
 * @param weight how often it is tried, against the other moves
 * @param sensible whether a real table would think of it now; this keeps the campaign from growing without bound
 */
record Move(int weight, Predicate<Scene> sensible, Function<Scene, GameCommand> command) {
    static Move of(int weight, Function<Scene, GameCommand> command) {
        return new Move(weight, scene -> true, command);
    }

    Move onlyIf(Predicate<Scene> condition) {
        return new Move(weight, condition, command);
    }

    /** Nothing, if the scene lacks what the command must name, or chance made its fields contradict each other. */
    Optional<GameCommand> attempt(Scene scene) {
        try {
            return sensible.test(scene) ? Optional.of(command.apply(scene)) : Optional.empty();
        } catch (NoSuchElementException | InvalidField nothingToDo) {
            return Optional.empty();
        }
    }
}
