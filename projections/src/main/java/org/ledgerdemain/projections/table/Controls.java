package org.ledgerdemain.projections.table;

import java.util.List;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.clock.PassTurns;
import org.ledgerdemain.domain.scrolls.FightCommand;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * The GM's buttons for the clock and for fights.
 *
 * @param turnEnds what the next turn would end, each with whose it is
 * @param dawnEnds the same, for the party's next morning
 */
public record Controls(Action turn, Action fight, List<Action> inAFight, List<String> turnEnds, List<String> dawnEnds) {
    /** For a GM, since it tells of rolled lengths. */
    public static Controls of(QueryContext context) {
        var turn = new PassTurns(null, null);
        return new Controls(
                Action.of(context, "turn", "A turn passes", turn),
                Action.of(context, "fight", "Begin a fight", new FightCommand.BeginFight(null)),
                List.of(
                        Action.of(context, "next-round", "Next round", new FightCommand.NextRound()),
                        Action.of(context, "end-fight", "End the fight", new FightCommand.EndFight())),
                endedBy(context, turn),
                endedBy(context, new BeginMorning(null, null)));
    }

    private static List<String> endedBy(QueryContext context, GameCommand move) {
        return Effects.runOutBy(context.game(), context.campaign(), move).stream()
                .map(effect -> effect.withItsCaster(context.campaign()))
                .toList();
    }
}
