package org.ledgerdemain.domain.casting;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Turns;
import org.ledgerdemain.domain.rulebook.SpellId;

/** C17: the life of an effect. */
public sealed interface EffectEvent extends GameEvent {
    EffectId effect();

    /** So many dice of so many sides. */
    record DiceToRoll(int count, int sides) {}

    /**
     * It has a spell or a name. With no turns, rounds or dice it runs until it is ended.
     *
     * @param caster whose it is: a caster, a member or nobody
     * @param dice those that decide its length, which then follows in an event of its own
     */
    @Named("EffectStarted")
    record EffectStarted(
            EffectId effect,
            @Nullable CasterId caster,
            @Nullable SpellId spell,
            boolean reversed,
            @Nullable String name,
            @Nullable String target,
            boolean concentration,
            @Nullable Turns turns,
            @Nullable Integer rounds,
            @Nullable DiceToRoll dice)
            implements EffectEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Effect.ALL.put(
                    campaign,
                    effect,
                    new Effect(this, GameTime.now(campaign), target, null, null, null).lasting(turns, rounds));
        }

        String title(Campaign campaign) {
            return spell == null ? String.valueOf(name) : spell.inWords(campaign) + (reversed ? " in reverse" : "");
        }
    }

    /** What the dice made of its length. */
    @Named("EffectTimed")
    record EffectTimed(
            EffectId effect,
            @Nullable Turns turns,
            @Nullable Integer rounds) implements EffectEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Effect.ALL.update(campaign, effect, it -> it.lasting(turns, rounds));
        }

        @Internal
        @Override
        public boolean isForTheGmAlone() {
            return true;
        }
    }

    @Named("EffectTargeted")
    record EffectTargeted(EffectId effect, String target) implements EffectEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Effect.ALL.update(campaign, effect, it -> it.on(target));
        }

        /** A target is as secret as the entry that names it. */
        @Internal
        @Override
        public Optional<Id> hides() {
            return Optional.of(effect);
        }
    }

    /**
     * It is over.
     *
     * @param at the minute at which it ran out, inside a move of the clock. Left out where that would tell a rolled length
     */
    @Named("EffectEnded")
    record EffectEnded(
            EffectId effect, EffectEnd cause, @Nullable GameTime at) implements EffectEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Effect.ALL.update(campaign, effect, it -> it.endedBy(cause));
        }
    }
}
