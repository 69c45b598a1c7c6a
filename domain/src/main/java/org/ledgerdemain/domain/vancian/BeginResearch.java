package org.ledgerdemain.domain.vancian;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchBegun;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * V8: pays for an attempt at a spell.
 *
 * @param chance in percent, where the GM sets a lower one
 */
@Named("BeginResearch")
@Proposable
public record BeginResearch(
        @Nullable ProjectId research,
        CasterId caster,
        SpellId spell,
        @Nullable Integer chance) implements VancianCommand, ResearchCommand {
    private static final RefusalType OFF_LIST = RefusalType.breach("not-on-lists", "V8", "Not on the caster's lists");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "V8", "Beyond the caster's reach");
    private static final RefusalType KNOWN = RefusalType.impossible("spell-already-known", "V8", "Spell already known");

    public BeginResearch {
        Check.range("chance", chance, 1, VancianRules.PERCENT);
    }

    @Override
    public void decide(Decision decision) {
        ResearchBegun begun = arrange(decision);
        decision.emit(begun);
        Purse.payFor(decision, caster, begun.receipt().cost(), begun.project());
    }

    /** Everything but the money, which a caster who joins mid-campaign has paid already (C12). */
    ResearchBegun arrange(Decision decision) {
        ProjectId id = decision.claim(research);
        Caster.acting(decision, caster);
        Receipt receipt = terms(decision);
        Bookings.requireFree(decision, caster);
        Research.requireNoOpenAttempt(decision, caster, spell);
        return new ResearchBegun(id, caster, spell, receipt, List.of());
    }

    private Receipt terms(Decision decision) {
        Caster researcher = decision.find(Caster.ALL, caster);
        Spell wanted = Spell.toLearn(decision, spell);
        decision.require(
                !Knowledge.knows(decision.campaign(), caster, spell),
                KNOWN,
                "{} already knows {}. Choose another spell, or invent one.",
                caster,
                spell);
        Knowledge.requireOnLists(decision, researcher, wanted, OFF_LIST);
        Slots.requireReach(decision, caster, wanted, OUT_OF_REACH);
        return RolledWork.withChance(
                decision, VancianRules.RESEARCH.of(decision, wanted.order().value()), chance);
    }

    @Override
    public Plan plan(Game game, Campaign campaign, boolean overriding) {
        return RolledWork.plan(
                game,
                campaign,
                this,
                new Work(Research.KIND, spell, game.ask(campaign, overriding, this::terms), List.of()));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return chance == null ? Set.of(caster) : Set.of();
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "research on {}", spell);
    }

    @Override
    public @Nullable Id madeId() {
        return research;
    }

    @Override
    public BeginResearch withId(String id) {
        return new BeginResearch(new ProjectId(id), caster, spell, chance);
    }
}
