package org.ledgerdemain.domain.casting;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.EffectEvent.EffectEnded;
import org.ledgerdemain.domain.clock.GameTime;

/** C17: what ends an effect, short of being told to. */
@Internal
public final class Effects {
    private Effects() {}

    /** In the order in which they ran out. Rolled ones come last, or their place among the rest would tell their length. */
    static void endWithTheClock(Decision decision) {
        GameTime now = GameTime.now(decision.campaign());
        endThoseInRounds(decision);
        Effect.ALL.open(decision.campaign()).stream()
                .filter(effect -> effect.ends() != null && !effect.ends().isAfter(now))
                .map(effect -> new EffectEnded(
                        effect.id(), EffectEnd.RAN_OUT, effect.start().dice() == null ? effect.ends() : null))
                .sorted(Comparator.comparing(ended -> requireNonNullElse(ended.at(), now)))
                .forEachOrdered(decision::emit);
    }

    /** The effects that a command would run out, in that order. */
    public static List<EffectId> runOutBy(Game game, Campaign campaign, GameCommand command) {
        return !Effect.ALL.open(campaign).isEmpty()
                        && game.decide(campaign, command) instanceof Verdict.Possible possible
                ? Lists.only(EffectEnded.class, possible.events())
                        .filter(ended -> ended.cause() == EffectEnd.RAN_OUT)
                        .map(EffectEnded::effect)
                        .toList()
                : List.of();
    }

    public static void endWithTheRound(Decision decision) {
        end(decision, effect -> effect.roundsLeft() != null && effect.roundsLeft() <= 0, EffectEnd.RAN_OUT);
    }

    public static void endThoseInRounds(Decision decision) {
        end(decision, effect -> effect.roundsLeft() != null, EffectEnd.RAN_OUT);
    }

    public static boolean isConcentrating(Campaign campaign, CasterId caster) {
        return Effect.ALL.open(campaign).stream().anyMatch(concentrationOf(caster));
    }

    public static void endConcentration(Decision decision, CasterId caster) {
        end(decision, concentrationOf(caster), EffectEnd.CONCENTRATION_LOST);
    }

    /** A cast is never refused for what others have left running. */
    static void makeRoom(Decision decision) {
        List<Effect> running = Effect.ALL.open(decision.campaign());
        if (running.size() >= Limits.RUNNING_EFFECTS) {
            decision.emit(new EffectEnded(running.get(0).id(), EffectEnd.DISPLACED, null));
        }
    }

    private static Predicate<Effect> concentrationOf(CasterId caster) {
        return effect ->
                effect.start().concentration() && caster.equals(effect.start().caster());
    }

    private static void end(Decision decision, Predicate<Effect> over, EffectEnd cause) {
        Effect.ALL.open(decision.campaign()).stream()
                .filter(over)
                .forEachOrdered(effect -> decision.emit(new EffectEnded(effect.id(), cause, null)));
    }
}
