package org.ledgerdemain.domain.casting;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casting.EffectEvent.EffectEnded;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.casting.EffectEvent.EffectTargeted;
import org.ledgerdemain.domain.clock.Turns;

/** C17: the commands that start an effect which is no spell, aim one, and end one. */
public sealed interface EffectCommand extends GameCommand {
    /**
     * C17: starts an effect that is no spell, such as a torch.
     *
     * @param turns if left out, it runs until it is ended
     * @param holder the caster or member whose it is
     */
    @Named("StartEffect")
    record StartEffect(
            @Nullable EffectId effect,
            String name,
            @Nullable Integer turns,
            @Nullable CasterId holder,
            @Nullable String target)
            implements EffectCommand, MakingCommand {
        public StartEffect {
            Check.label("name", name);
            CastCommand.check(target, turns, null);
        }

        @Override
        public void decide(Decision decision) {
            EffectId id = decision.claim(effect);
            if (holder != null) {
                Person.acting(decision, holder);
            }
            decision.require(
                    Effect.ALL.open(decision.campaign()).size() < Limits.RUNNING_EFFECTS,
                    Refusal.LIMIT_REACHED,
                    "Up to {} effects run at once. End one first.",
                    Limits.RUNNING_EFFECTS);
            decision.emit(new EffectStarted(
                    id, holder, null, false, name, target, false, turns == null ? null : new Turns(turns), null, null));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Stream.ofNullable(holder).collect(toSet());
        }

        @Override
        public @Nullable Id madeId() {
            return effect;
        }

        @Override
        public String idHint() {
            return "effect";
        }

        @Override
        public StartEffect withId(String id) {
            return new StartEffect(new EffectId(id), name, turns, holder, target);
        }
    }

    /** C17: says whom or what a running effect is on. */
    @Named("TargetEffect")
    record TargetEffect(EffectId effect, String target) implements EffectCommand {
        public TargetEffect {
            Check.label("target", target);
        }

        @Override
        public void decide(Decision decision) {
            decision.emit(new EffectTargeted(Effect.running(decision, effect).id(), target));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Caster.disposing(campaign, effect.concerns(campaign));
        }
    }

    /** C17: ends an effect before its time. */
    @Named("EndEffect")
    record EndEffect(EffectId effect) implements EffectCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new EffectEnded(Effect.running(decision, effect).id(), EffectEnd.CHOICE, null));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Caster.disposing(campaign, effect.concerns(campaign));
        }
    }
}
