package org.ledgerdemain.domain.casting;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * Casts a spell (G4, S4).
 *
 * @param prepare prepares it first, in a system that has spells prepared
 * @param reversed casts its reverse
 */
@Named("CastSpell")
public record CastSpell(
        CasterId caster,
        SpellId spell,
        @Nullable Boolean prepare,
        @Nullable Boolean reversed) implements CastingCommand {

    private static final RefusalType NOT_REVERSIBLE =
            RefusalType.breach("not-reversible", "S8", "The spell has no reverse");

    /** The command whose verdict says whether a spell can be cast now. */
    public static CastSpell now(CasterId caster, SpellId spell) {
        return new CastSpell(caster, spell, true, null);
    }

    /** Whether a command asks for the spell's reverse. Objects if there is none. */
    public static boolean inReverse(Decision decision, Spell spell, @Nullable Boolean reversed) {
        boolean asked = Boolean.TRUE.equals(reversed);
        decision.require(
                !asked || spell.isReversible(),
                NOT_REVERSIBLE,
                "{} has no reverse. Cast it as it is written.",
                spell.spell());
        return asked;
    }

    @Override
    public void decide(Decision decision) {
        decision.system().cast(decision, Caster.acting(decision, caster), Spell.named(decision, spell), this);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
