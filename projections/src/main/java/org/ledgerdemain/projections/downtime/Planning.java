package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.PlannedCommand;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** The research planner. */
public final class Planning implements QueryHandlers {
    static final String ASK_THE_GM = "It cannot begin now. Ask the GM why.";
    /** The research planner, for the command that would begin the research. It records nothing. */
    public record PlanResearch(Instruction instruction) implements Query<Plan> {}

    @QueryHandler
    Plan handle(PlanResearch query, QueryContext context) {
        if (!(query.instruction().command() instanceof PlannedCommand research)) {
            throw Refusal.INVALID_FIELD
                    .because("type must be a command that begins research or other work with a roll, or be left out.")
                    .raise();
        }
        context.audience().requireNothingHiddenIn(research, context.campaign());
        Plan plan = research.plan(
                context.game(),
                context.campaign(),
                query.instruction().override() != null && context.reader().isGm());
        SeenCampaign seen = context.seen();
        List<CasterId> involved = Mentions.of(CasterId.class, research);
        return new Plan(
                plan.quotes().stream()
                        .map(quote -> asSeen(seen, quote, involved))
                        .toList(),
                plan.assistants().stream()
                        .filter(it -> seen.sees(it.caster()))
                        .map(it -> new Plan.Candidate(
                                it.caster(),
                                it.mode(),
                                it.bonus(),
                                it.fee(),
                                it.free(),
                                whyNot(seen, it.whyNot(), List.of(it.caster()))))
                        .toList(),
                plan.detours());
    }

    private static Quote asSeen(SeenCampaign seen, Quote it, List<CasterId> involved) {
        return new Quote(
                it.pace(),
                it.investment(),
                it.cost(),
                it.fees(),
                it.hours(),
                it.finishes(),
                it.modifier(),
                it.odds(),
                it.affordable(),
                it.shortBy(),
                it.blocked() ? whyNot(seen, it.whyNot(), involved) : it.whyNot(),
                it.expected(),
                ReceiptView.asSeen(seen, it.receipt()),
                it.blocked());
    }

    private static @Nullable String whyNot(SeenCampaign seen, @Nullable String objection, List<CasterId> involved) {
        return objection != null && seen.audience().missesWorkOf(seen.campaign(), involved) ? ASK_THE_GM : objection;
    }
}
