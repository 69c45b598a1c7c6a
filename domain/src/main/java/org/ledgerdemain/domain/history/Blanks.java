package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.secrecy.SecrecyCommand;

/**
 * Fills in the ids that a command leaves to the ledger. They are then recorded, and no correction changes them.
 *
 * @param state the campaign where the command goes, which for a correction is not today's
 */
record Blanks(Game game, Timeline timeline, Campaign state) {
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
        return command instanceof CastCommand cast
                ? withEffect(cast, Lists.only(CastCommand.class, replaced).toList())
                : command;
    }

    /** C17: a cast gets an id only if it starts an effect. It keeps the dice of one that it replaces, if they fit (C6). */
    private GameCommand withEffect(CastCommand cast, List<CastCommand> former) {
        Optional<EffectStarted> started = game.decide(state, cast) instanceof Verdict.Possible possible
                ? Lists.only(EffectStarted.class, possible.events()).findFirst()
                : Optional.empty();
        if (started.isEmpty()) {
            return cast;
        }
        Stream<EffectId> kept =
                former.stream().flatMap(old -> Stream.ofNullable(old.effect())).filter(id -> !id.existsIn(state));
        EffectId id = Stream.concat(Stream.ofNullable(cast.effect()), kept)
                .findFirst()
                .orElseGet(this::newEffectId);
        Optional<CastCommand> withOldDice = former.stream()
                .filter(old -> cast.rolls() == null && started.get().dice() != null)
                .map(old -> cast.filledIn(id, old.rolls()))
                .filter(it -> game.decide(state, it) instanceof Verdict.Possible)
                .findFirst();
        return withOldDice.orElse(cast.filledIn(id, cast.rolls()));
    }

    private EffectId newEffectId() {
        return numbered("effect")
                .map(EffectId::new)
                .filter(this::isFree)
                .findFirst()
                .orElseThrow();
    }

    private Stream<String> numbered(String stem) {
        String numbered = stem + "-" + (timeline.size() + 1);
        return Stream.concat(Stream.of(numbered), Stream.iterate(2, n -> n + 1).map(n -> numbered + "-" + n));
    }

    private boolean isFree(Id id) {
        return !id.existsIn(state) && !id.existsIn(timeline.today());
    }

    private MakingCommand withNewId(MakingCommand command) {
        return Stream.concat(Stream.of(command.idHint()).filter(hint -> command.isNamed()), numbered(command.idHint()))
                .map(command::withId)
                .filter(filled -> isFree(requireNonNull(filled.madeId())))
                .findFirst()
                .orElseThrow();
    }
}
