package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollWorkEvent.CopyingBegun;

/**
 * S14: replaces or duplicates a study scroll that the caster could read. The original need not be at hand, or whole.
 *
 * @param scroll the id of the copy, and of the project
 */
@Named("BeginCopying")
public record BeginCopying(@Nullable ScrollId scroll, CasterId caster, ScrollId original)
        implements ScrollCommand, MakingCommand, WorkCommand {
    private static final RefusalType NEVER_READ =
            RefusalType.impossible("scroll-never-read", "S14", "The caster never read the scroll");

    @Override
    public void decide(Decision decision) {
        ScrollWork.begin(decision, arrange(decision));
    }

    /** Everything but the money. */
    CopyingBegun arrange(Decision decision) {
        ProjectId project = decision.claim(scroll).asProject();
        Caster copyist = Caster.acting(decision, caster);
        Scroll source = decision.find(Scroll.ALL, original);
        source.requireKind(decision, ScrollKind.STUDY);
        List<SpellId> spells = ScrollWork.remembered(decision.campaign(), caster, source);
        decision.require(
                source.isReadableBy(copyist) && !spells.isEmpty(),
                NEVER_READ,
                "{} has never read that scroll. Read or decipher it first.",
                caster);
        Bookings.requireFree(decision, caster);
        Order order = Writing.highestOrder(decision.campaign(), spells);
        return new CopyingBegun(
                project,
                caster,
                original,
                Receipt.flat(
                        "S14",
                        ScrollRules.investment(decision.rules(), order).value(),
                        decision.rules().number(ScrollRules.COPYING_DAYS) * order.value()));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "copying {}", original);
    }

    @Override
    public @Nullable Id madeId() {
        return scroll;
    }

    @Override
    public String idHint() {
        return "scroll";
    }

    @Override
    public BeginCopying withId(String id) {
        return new BeginCopying(new ScrollId(id), caster, original);
    }
}
