package org.ledgerdemain.domain.casting;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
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
 * @param turns C17: how long it lasts, in place of its own duration
 * @param effect the id of the effect that it starts, which the ledger fills in
 * @param rolls the dice of its duration, which only a GM may type
 */
@Named("CastSpell")
public record CastSpell(
        CasterId caster,
        SpellId spell,
        @Nullable Boolean prepare,
        @Nullable Boolean reversed,
        @Nullable String target,
        @Nullable Integer turns,
        @Nullable EffectId effect,
        @Nullable List<Integer> rolls)
        implements CastingCommand, CastCommand {

    private static final RefusalType NOT_REVERSIBLE =
            RefusalType.breach("not-reversible", "S8", "The spell has no reverse");

    public CastSpell {
        CastCommand.check(target, turns, rolls);
    }

    public CastSpell(CasterId caster, SpellId spell, @Nullable Boolean prepare, @Nullable Boolean reversed) {
        this(caster, spell, prepare, reversed, null, null, null, null);
    }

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
        Caster who = Caster.acting(decision, caster);
        decision.system().cast(decision, who, Spell.named(decision, spell), this);
        EffectStart.afterCast(decision, this, cast -> CasterLevels.of(decision, who));
    }

    @Internal
    @Override
    public CastSpell filledIn(@Nullable EffectId id, @Nullable List<Integer> dice) {
        return new CastSpell(caster, spell, prepare, reversed, target, turns, id, dice);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
