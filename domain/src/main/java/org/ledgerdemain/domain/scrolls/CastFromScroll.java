package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CasterLevels;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.casting.EffectStart;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollUsed;

/**
 * S10: needs no study, preparation or slot, and leaves a held spell held.
 *
 * @param turns C17: how long it lasts, in place of its own duration
 * @param effect the id of the effect that it starts, which the ledger fills in
 * @param rolls the dice of its duration, which only a GM may type
 */
@Named("CastFromScroll")
public record CastFromScroll(
        CasterId caster,
        ScrollId scroll,
        @Nullable Boolean reversed,
        @Nullable String target,
        @Nullable Integer turns,
        @Nullable EffectId effect,
        @Nullable List<Integer> rolls)
        implements ScrollCommand, CastCommand {
    public CastFromScroll {
        CastCommand.check(target, turns, rolls);
    }

    public CastFromScroll(CasterId caster, ScrollId scroll, @Nullable Boolean reversed) {
        this(caster, scroll, reversed, null, null, null, null);
    }

    @Override
    public void decide(Decision decision) {
        Caster reader = Caster.acting(decision, caster);
        Spell spell = Rulebook.spell(
                decision.campaign(),
                Scroll.inHand(decision, caster, scroll, ScrollKind.CASTING)
                        .spells()
                        .get(0));
        decision.system().requireReader(decision, reader, spell);
        Round.requireTurn(decision, caster);
        decision.emit(new ScrollUsed(scroll, caster));
        decision.emit(new SpellCast(caster, spell.spell(), CastSpell.inReverse(decision, spell, reversed)));
        EffectStart.afterCast(decision, this, cast -> CasterLevels.lowestFor(decision, cast));
    }

    @Internal
    @Override
    public CastFromScroll filledIn(@Nullable EffectId id, @Nullable List<Integer> dice) {
        return new CastFromScroll(caster, scroll, reversed, target, turns, id, dice);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
