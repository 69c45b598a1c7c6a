package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The spell that opens another's magical writing, in each system that has it. */
@Internal
public final class ReadMagic {
    public static final SpellId SPELL = new SpellId("read-magic");

    private ReadMagic() {}

    /** Whether the caster has cast it, and it has not run out. */
    public static boolean isRunningFor(Campaign campaign, CasterId caster) {
        return Effect.ALL.open(campaign).stream()
                .anyMatch(effect -> SPELL.equals(effect.start().spell())
                        && caster.equals(effect.start().caster()));
    }
}
