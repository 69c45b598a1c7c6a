package org.ledgerdemain.projections.story;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casting.EffectEvent;
import org.ledgerdemain.domain.casting.EffectEvent.EffectEnded;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.casting.EffectEvent.EffectTargeted;
import org.ledgerdemain.domain.casting.EffectEvent.EffectTimed;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Turns;

/** Effects, from their start to their end. */
final class EffectWords {
    private EffectWords() {}

    static void enterIn(Sentences words) {
        words.add(
                EffectStarted.class,
                (it, n) -> of(
                        it,
                        n,
                        (it.target() == null || it.spell() != null ? "" : "on " + it.target() + " ") + "lasts "
                                + length(it, n)));
        words.add(
                EffectTimed.class,
                (it, n) -> of(
                        it,
                        n,
                        "will run out after "
                                + amount(it.turns(), it.rounds(), n).orElseThrow()));
        words.add(EffectTargeted.class, (it, n) -> of(it, n, "is on " + it.target()));
        words.add(
                EffectEnded.class,
                (it, n) -> of(
                        it,
                        n,
                        switch (it.cause()) {
                            case RAN_OUT ->
                                it.at() == null || it.at().equals(GameTime.now(n.after()))
                                        ? "runs out"
                                        : n.phrase("runs out on {}", it.at());
                            case CHOICE -> "is ended";
                            case CONCENTRATION_LOST -> "ends as concentration breaks";
                            case DISPLACED ->
                                n.phrase("is dropped from the list, which holds {}", Limits.RUNNING_EFFECTS);
                        }));
    }

    private static String length(EffectStarted start, Narrator n) {
        Optional<String> amount = start.dice() == null
                ? amount(start.turns(), start.rounds(), n)
                : Optional.of("a time that the dice decide");
        return start.concentration()
                ? "while they concentrate"
                        + amount.map(most -> ", up to " + most).orElse("")
                : amount.orElse("until it is ended");
    }

    private static Optional<String> amount(@Nullable Turns turns, @Nullable Integer rounds, Narrator n) {
        return Optional.ofNullable(
                rounds != null ? Phrase.count(rounds, "round") : turns == null ? null : n.phrase("{}", turns));
    }

    private static Sentence of(EffectEvent event, Narrator n, String predicate) {
        return n.say("{} {}.", event.effect().withItsCaster(n.after()), predicate)
                .about(Figure.of(event.effect()));
    }
}
