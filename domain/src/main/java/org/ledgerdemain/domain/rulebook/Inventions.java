package org.ledgerdemain.domain.rulebook;

import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;

/** C10: an invented spell belongs to its inventor, until a house rule makes it common. */
@Internal
public final class Inventions {
    static final Register<SpellId, CasterId> INVENTORS = Register.of("inventor");

    private static final RefusalType ANOTHERS =
            RefusalType.breach("anothers-invention", "C10", "Another caster's spell");

    private Inventions() {}

    public static Optional<CasterId> inventorOf(Campaign campaign, SpellId spell) {
        return INVENTORS.find(campaign, spell);
    }

    /** Objects to a caster's having the spell for nothing, if it is another's. */
    public static void requireFreeTo(Decision decision, CasterId caster, Spell spell) {
        decision.require(
                spell.isCommon()
                        || inventorOf(decision.campaign(), spell.spell())
                                .orElse(caster)
                                .equals(caster),
                ANOTHERS,
                "{} is another caster's invention. {} must research it, or be given it.",
                spell.spell(),
                caster);
    }
}
