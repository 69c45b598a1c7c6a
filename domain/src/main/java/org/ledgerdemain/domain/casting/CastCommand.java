package org.ledgerdemain.domain.casting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;

/** C17: a command that may start an effect, whether it casts from a slot, a scroll or an item. */
@Internal
public interface CastCommand extends GameCommand {
    @Nullable
    String target();

    @Nullable
    Integer turns();

    /** The ledger fills it in, where an effect starts. */
    @Nullable
    EffectId effect();

    /** One for each die of the duration. The ledger throws them, if they are left out. */
    @Nullable
    List<Integer> rolls();

    CastCommand filledIn(@Nullable EffectId effect, @Nullable List<Integer> rolls);

    static void check(@Nullable String target, @Nullable Integer turns, @Nullable List<Integer> rolls) {
        Check.label("target", target);
        Check.range("turns", turns, 1, Limits.EFFECT_TURNS);
        Check.size("rolls", rolls, 1, Limits.DURATION_DICE);
    }
}
