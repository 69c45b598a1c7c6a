package org.ledgerdemain.projections.effects;

import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** What is running. */
public final class RunningEffects implements QueryHandlers {
    /** Those of the campaign, or of one caster or member, soonest first. */
    public record ListEffects(@Nullable String caster, Paging paging) implements Query<Page<EffectView>> {}

    @QueryHandler
    Page<EffectView> handle(ListEffects query, QueryContext context) {
        CasterId whose = query.caster() == null ? null : context.holder(query.caster());
        return query.paging()
                .of(Effect.ALL.open(context.campaign()).stream()
                        .filter(effect ->
                                (whose == null || whose.equals(effect.start().caster())) && context.sees(effect.id()))
                        .map(effect -> EffectView.of(context.seen(), effect))
                        .sorted(EffectView.SOONEST_FIRST)
                        .toList());
    }
}
