package org.ledgerdemain.domain.vancian;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemEvent;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.WorkEvent.SpellCopyingBegun;

/**
 * V7: copies a spell into the caster's own book. It vanishes from a scroll as the work begins.
 *
 * @param item the book or scroll, which the caster holds and has read
 */
@Named("BeginCopying")
public record BeginCopying(@Nullable ProjectId project, CasterId caster, ItemId item, SpellId spell)
        implements VancianCommand, WorkCommand {
    private static final RefusalType NOT_IN_PLAY =
            RefusalType.breach("copying-not-allowed", "V7", "Copying is not in play");
    private static final RefusalType NOT_WRITTEN =
            RefusalType.impossible("spell-not-written", "V7", "The spell is not written there");

    @Override
    public void decide(Decision decision) {
        ProjectId id = decision.claim(project);
        decision.require(
                decision.rules().isOn(VancianRules.COPYING),
                NOT_IN_PLAY,
                "This campaign's rules allow no copying. Research the spell, or have the GM switch copying on.");
        Spell wanted = BookWork.toLearn(decision, caster, spell);
        Item source = Item.inHand(decision, caster, item);
        decision.require(
                Writings.isWritten(source) && source.spells().contains(spell),
                NOT_WRITTEN,
                "{} is no book or scroll with {} in it. Choose another.",
                item,
                spell);
        Writings.requireRead(decision, caster, source);
        Receipt receipt = VancianRules.COPYING_RATE.of(decision, wanted.order().value());
        decision.emit(new SpellCopyingBegun(id, caster, spell, item, receipt));
        Purse.payFor(decision, caster, receipt.cost(), id);
        if (!source.isABook()) {
            decision.emit(new ItemEvent.SpellErased(item, spell));
            if (source.spells().size() == 1) {
                decision.emit(new ItemMoved(item, Handover.USED, null, null));
            }
        }
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "copying {}", spell);
    }

    @Override
    public @Nullable Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "copying";
    }

    @Override
    public BeginCopying withId(String id) {
        return new BeginCopying(new ProjectId(id), caster, item, spell);
    }
}
