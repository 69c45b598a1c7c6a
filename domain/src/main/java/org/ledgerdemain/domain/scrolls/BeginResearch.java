package org.ledgerdemain.domain.scrolls;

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
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchBegun;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * S14: invests in a new spell. Investments add up across attempts.
 *
 * @param investment money, in whole investments; only a request for quotes may leave it out
 */
@Named("BeginResearch")
@Proposable
public record BeginResearch(
        @Nullable ProjectId research,
        CasterId caster,
        SpellId spell,
        @Nullable Coins investment) implements ScrollCommand, ResearchCommand {
    public BeginResearch {
        Check.amount("investment", investment);
    }

    @Override
    public void decide(Decision decision) {
        ResearchBegun begun = arrange(decision);
        decision.emit(begun);
        Purse.payFor(decision, caster, begun.receipt().cost(), begun.project());
    }

    /** Everything but the money, which a caster who joins mid-campaign has paid already (C12). */
    ResearchBegun arrange(Decision decision) {
        if (investment == null) {
            throw decision.refuse(Refusal.INVALID_FIELD, "investment is missing. Give the money to invest.");
        }
        ProjectId id = decision.claim(research);
        Caster.acting(decision, caster);
        Work work = Investments.terms(decision, caster, spell, investment);
        Bookings.requireFree(decision, caster);
        Research.requireNoOpenAttempt(decision, caster, spell);
        return new ResearchBegun(id, caster, spell, work.receipt(), List.of());
    }

    @Override
    public Plan plan(Game game, Campaign campaign, boolean overriding) {
        return Investments.plan(game, campaign, this, overriding);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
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
        return new BeginResearch(new ProjectId(id), caster, spell, investment);
    }
}
