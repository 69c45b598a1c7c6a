package org.ledgerdemain.projections.changes;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has begun, ended or run down between two points. */
public final class EffectChanges {
    private EffectChanges() {}

    public static void compare(Changes changes) {
        changes.among(
                        Effect.ALL,
                        Effect::id,
                        (seen, effect) -> Optional.of(effect)
                                .filter(it -> it.ended() == null)
                                .map(it -> EffectView.of(seen, it)))
                .forEach(effect -> {
                    Optional<EffectView> was = requireNonNullElse(effect.was(), Optional.empty());
                    Optional<EffectView> now = requireNonNullElse(effect.now(), Optional.empty());
                    SeenCampaign seen = changes.after();
                    if (now.isPresent()) {
                        EffectView it = now.get();
                        changes.of(
                                effect,
                                "effect",
                                it.name() + (it.target() == null ? "" : " on " + it.target()) + " is running ("
                                        + it.timeLeft(seen.campaign()) + ")");
                    } else if (was.isPresent()) {
                        changes.of(effect, "effect", was.get().name() + " is not running");
                    }
                });
    }
}
