package org.ledgerdemain.projections.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * A command that is offered with one tap, and what the rules would say to it.
 *
 * @param id the same at each showing, and unlike any other on the table
 * @param text what its button says
 * @param label the same with no card around it
 * @param spell the one that it casts or prepares
 * @param spent whether it stands for something that is used up, and only keeps its place
 */
public record Action(
        String id,
        String text,
        String label,
        GameCommand command,
        @Nullable Spell spell,
        @Nullable Refusal whyNot,
        boolean spent) {
    public static Action of(QueryContext context, String id, String label, GameCommand command) {
        Campaign foreseen = command.asPlayersForesee(context.campaign())
                .filter(any -> !context.reader().isGm())
                .orElse(context.campaign());
        return new Action(
                id,
                label,
                label,
                command,
                null,
                context.game()
                        .decideAlone(
                                foreseen,
                                command instanceof RollingCommand rolling
                                        ? rolling.withRoll(1)
                                        : MakingCommand.forTrial(command))
                        .objection()
                        .orElse(null),
                false);
    }

    public Action saying(String shorter) {
        return new Action(id, shorter, label, command, spell, whyNot, spent);
    }

    public Action on(Spell used) {
        return new Action(id, text, label, command, used, whyNot, spent);
    }

    public Action spentIf(boolean condition) {
        return new Action(id, text, label, command, spell, whyNot, condition);
    }

    public boolean isPossible() {
        return whyNot == null && !spent;
    }

    /** The order whose slot it takes at once. */
    public Optional<Order> spends() {
        return Optional.ofNullable(spell)
                .filter(any -> command instanceof CastSpell || command instanceof DisruptCasting)
                .map(Spell::order);
    }
}
