package org.ledgerdemain.projections.effects;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Turns;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * An effect as a reader sees it. Only a GM sees how long a rolled one has left.
 *
 * @param caster whose it is: a caster or a member
 * @param ends when it runs out, if it is counted in turns
 * @param rolled whether dice decided its length
 * @param hidden whether it is kept from the players
 */
public record EffectView(
        EffectId id,
        String name,
        @Nullable CasterId caster,
        @Nullable SpellId spell,
        @Nullable String target,
        GameTime since,
        @Nullable GameTime ends,
        @Nullable Integer turnsLeft,
        @Nullable Integer roundsLeft,
        boolean concentration,
        boolean rolled,
        boolean hidden) {
    /** Those in rounds, then those in turns, then those with no end that the reader knows. */
    static final Comparator<EffectView> SOONEST_FIRST = Comparator.comparing(
                    (EffectView it) -> requireNonNullElse(it.roundsLeft, Integer.MAX_VALUE))
            .thenComparing(it -> requireNonNullElse(it.turnsLeft, Integer.MAX_VALUE));

    public static EffectView of(SeenCampaign seen, Effect effect) {
        EffectStarted start = effect.start();
        boolean timed = start.dice() == null || seen.audience().reader().isGm();
        GameTime ends = timed ? effect.ends() : null;
        return new EffectView(
                effect.id(),
                effect.id().inWords(seen.campaign()),
                start.caster(),
                start.spell(),
                seen.knowsPlaceOf(effect.id()) ? effect.target() : null,
                effect.since(),
                ends,
                ends == null ? null : seen.now().turnsUntil(ends).value(),
                timed ? effect.roundsLeft() : null,
                start.concentration(),
                start.dice() != null,
                seen.isSecret(effect.id()));
    }

    /** Whether the next turn, or the next round, ends it. */
    public boolean isEnding() {
        return Integer.valueOf(1).equals(roundsLeft == null ? turnsLeft : roundsLeft);
    }

    /** Such as "3 turns left". */
    public String timeLeft(Campaign campaign) {
        String length = roundsLeft != null
                ? Phrase.count(roundsLeft, "round")
                : turnsLeft != null ? new Turns(turnsLeft).inWords(campaign) : null;
        if (length == null) {
            return concentration ? "while concentrating" : rolled ? "only the GM knows how long" : "until ended";
        }
        return (isEnding() ? roundsLeft != null ? "last round" : "last turn" : length + " left")
                + (concentration ? ", while concentrating" : "");
    }
}
