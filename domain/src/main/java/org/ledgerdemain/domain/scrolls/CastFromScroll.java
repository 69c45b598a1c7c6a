package org.ledgerdemain.domain.scrolls;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollUsed;

/** S10: needs no study, preparation or slot, and leaves a held spell held. */
@Named("CastFromScroll")
public record CastFromScroll(
        CasterId caster, ScrollId scroll, @Nullable Boolean reversed) implements ScrollCommand {
    private static final RefusalType WRONG_CLASS =
            RefusalType.breach("scroll-of-other-class", "S10", "A scroll of another class");

    @Override
    public void decide(Decision decision) {
        Caster reader = Caster.acting(decision, caster);
        Spell spell = Rulebook.spell(
                decision.campaign(),
                Scroll.inHand(decision, caster, scroll, ScrollKind.CASTING)
                        .spells()
                        .get(0));
        ScrollRules.requireOfClass(decision, reader, spell, WRONG_CLASS);
        Fight.requireTurn(decision, caster);
        decision.emit(new ScrollUsed(scroll, caster));
        decision.emit(new SpellCast(caster, spell.spell(), CastSpell.inReverse(decision, spell, reversed)));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
