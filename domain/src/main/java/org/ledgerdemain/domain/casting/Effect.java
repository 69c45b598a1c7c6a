package org.ledgerdemain.domain.casting;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Turns;

/**
 * C17: a spell that is running, or a torch that burns.
 *
 * @param ends when it runs out, if it is counted in turns
 * @param roundsLeft if it is counted in rounds
 * @param ended why it is over, once it is
 */
public record Effect(
        EffectStarted start,
        GameTime since,
        @Nullable String target,
        @Nullable GameTime ends,
        @Nullable Integer roundsLeft,
        @Nullable EffectEnd ended) {
    public static final Register<EffectId, Effect> ALL = Register.of("effect", effect -> effect.ended == null);

    /** The effect that a command names, unless it is over. */
    static Effect running(Decision decision, EffectId id) {
        Effect effect = decision.find(ALL, id);
        decision.require(effect.ended == null, CasterCommand.ALREADY_SO, "{} is over. There is nothing to record.", id);
        return effect;
    }

    public EffectId id() {
        return start.effect();
    }

    /** For the event that begins a round. */
    @Internal
    public static Campaign passRound(Campaign campaign) {
        Campaign later = campaign;
        for (Effect it : ALL.open(campaign)) {
            if (it.roundsLeft != null) {
                later = ALL.put(
                        later, it.id(), new Effect(it.start, it.since, it.target, null, it.roundsLeft - 1, null));
            }
        }
        return later;
    }

    Effect lasting(@Nullable Turns turns, @Nullable Integer rounds) {
        return new Effect(start, since, target, turns == null ? null : since.plus(turns), rounds, ended);
    }

    Effect on(String other) {
        return new Effect(start, since, other, ends, roundsLeft, ended);
    }

    Effect endedBy(EffectEnd cause) {
        return new Effect(start, since, target, ends, roundsLeft, cause);
    }
}
