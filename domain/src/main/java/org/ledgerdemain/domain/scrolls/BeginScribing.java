package org.ledgerdemain.domain.scrolls;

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
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollWorkEvent.ScribingBegun;

/** S9: a magic-user makes a casting scroll. The project has the scroll's id. */
@Named("BeginScribing")
public record BeginScribing(@Nullable ScrollId scroll, CasterId caster, SpellId spell)
        implements ScrollCommand, MakingCommand, WorkCommand {
    private static final RefusalType CLERIC =
            RefusalType.breach("clerics-cannot-scribe", "S9", "Clerics cannot scribe");
    private static final RefusalType NO_SOURCE =
            RefusalType.breach("not-on-study-scrolls", "S9", "Not on the caster's study scrolls");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "S9", "Beyond the caster's reach");

    @Override
    public void decide(Decision decision) {
        ScrollWork.begin(decision, arrange(decision));
    }

    /** Everything but the money. */
    ScribingBegun arrange(Decision decision) {
        ProjectId project = decision.claim(scroll).asProject();
        Caster scribe = Caster.acting(decision, caster);
        Spell chosen = Spell.named(decision, spell);
        decision.require(
                scribe.is(ScrollRules.MAGIC_USER),
                CLERIC,
                "The way to scribe a clerical casting scroll is lost. The GM can place one as treasure.");
        decision.require(
                Library.hasAtHome(decision.campaign(), scribe, spell),
                NO_SOURCE,
                "{} is on no study scroll that {} has and can read. Get one first.",
                spell,
                caster);
        Slots.requireReach(decision, caster, chosen, OUT_OF_REACH);
        Bookings.requireFree(decision, caster);
        int order = chosen.order().value();
        return new ScribingBegun(
                project,
                caster,
                spell,
                Receipt.flat(
                        "S9",
                        (long) decision.rules().number(ScrollRules.SCRIBING_PRICE) * order,
                        decision.rules().number(ScrollRules.SCRIBING_DAYS) * order));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "scribing {}", spell);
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
    public BeginScribing withId(String id) {
        return new BeginScribing(new ScrollId(id), caster, spell);
    }
}
