package org.ledgerdemain.projections.casters;

import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** The casters whom a reader sees. */
public final class Sheets implements QueryHandlers {
    public record ListSheets(Paging paging) implements Query<Page<Sheet>> {}

    public record GetSheet(String caster) implements Query<Sheet> {}

    @QueryHandler
    Page<Sheet> handle(ListSheets query, QueryContext context) {
        return query.paging()
                .of(
                        Caster.ALL.all(context.campaign()),
                        caster -> context.sees(caster.id()),
                        caster -> Sheet.of(context.game(), context.seen(), caster.id()));
    }

    @QueryHandler
    Sheet handle(GetSheet query, QueryContext context) {
        return Sheet.of(context.game(), context.seen(), context.caster(query.caster()));
    }
}
