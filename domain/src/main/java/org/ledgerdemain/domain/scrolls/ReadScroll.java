package org.ledgerdemain.domain.scrolls;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.ReadMagic;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMastered;

/** S12: casts read magic, like any spell, on another magic-user's study scroll. Once is enough. */
@Named("ReadScroll")
public record ReadScroll(CasterId caster, ScrollId scroll) implements ScrollCommand {

    private static final RefusalType NOT_ARCANE =
            RefusalType.breach("read-magic-is-no-help", "S12", "Read magic is no help");

    @Override
    public void decide(Decision decision) {
        Caster reader = Caster.acting(decision, caster);
        Scroll foreign = Scroll.inHand(decision, caster, scroll, ScrollKind.STUDY);
        decision.require(
                !foreign.isReadableBy(reader),
                CasterCommand.ALREADY_SO,
                "{} can already read that scroll. Study it in the morning.",
                caster);
        decision.require(
                reader.is(ScrollRules.MAGIC_USER) && foreign.isFor(reader),
                NOT_ARCANE,
                "Read magic opens a magic-user's scroll to a magic-user. A cleric deciphers another church's scroll instead.");
        CastSpell.now(caster, ReadMagic.SPELL).decide(decision);
        decision.emit(new ScrollMastered(scroll, caster));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
