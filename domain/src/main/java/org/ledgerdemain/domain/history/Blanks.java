package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.secrecy.SecrecyCommand;

/**
 * Fills in the ids that a command leaves to the ledger. They are then recorded, and no correction changes them.
 *
 * @param state the campaign where the command goes, which for a correction is not today's
 */
record Blanks(Timeline timeline, Campaign state) {
    /** A command that replaces another of its kind takes over that one's id, so that later entries still find it. */
    GameCommand fill(GameCommand command, List<Command> replaced) {
        if (command instanceof SecrecyCommand.RevealEntry reveal) {
            // The rules cannot see the entries, and a number that is still to come would reveal a later secret.
            timeline.chronicle().find(reveal.entry());
        }
        List<Command> former =
                replaced.stream().filter(command.getClass()::isInstance).toList();
        if (command instanceof OpenSession open && open.session() == null) {
            int fresh = Math.max(GameSession.nextNumber(timeline.today()), GameSession.nextNumber(state));
            return new OpenSession(
                    Lists.only(OpenSession.class, former)
                            .map(it -> requireNonNull(it.session()))
                            .filter(number -> GameSession.find(state, number).isEmpty())
                            .findFirst()
                            .orElse(fresh),
                    open.title());
        }
        if (command instanceof MakingCommand making && making.madeId() == null) {
            return Lists.only(MakingCommand.class, former)
                    .map(it -> requireNonNull(it.madeId()))
                    .filter(id -> !id.existsIn(state))
                    .findFirst()
                    .map(id -> making.withId(id.value()))
                    .orElseGet(() -> withNewId(making));
        }
        return command;
    }

    private MakingCommand withNewId(MakingCommand command) {
        String numbered = command.idHint() + "-" + (timeline.size() + 1);
        return Stream.concat(
                        command.isNamed() ? Stream.of(command.idHint(), numbered) : Stream.of(numbered),
                        Stream.iterate(2, n -> n + 1).map(n -> numbered + "-" + n))
                .map(command::withId)
                .filter(filled -> !requireNonNull(filled.madeId()).existsIn(state)
                        && !requireNonNull(filled.madeId()).existsIn(timeline.today()))
                .findFirst()
                .orElseThrow();
    }
}
