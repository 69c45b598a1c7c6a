package org.ledgerdemain.projections.csv;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * Which rows of a table are wanted. A table passes over what does not apply to it.
 *
 * @param search the journal's; its caster also narrows the tables of what casters have
 * @param figure whose history the table {@code why} has
 */
public record CsvRequest(Search search, @Nullable String figure) {

    public @Nullable String caster() {
        return search.caster();
    }

    /** The caster who is asked for, or all whom the reader sees. */
    List<CasterId> casters(QueryContext context) {
        return whose(context, context::caster, Caster.ALL.all(context.campaign()).stream());
    }

    /** The same, with members and funds. */
    List<CasterId> holders(QueryContext context) {
        return whose(context, context::holder, PurseHolder.all(context.campaign()));
    }

    private List<CasterId> whose(
            QueryContext context, Function<String, CasterId> named, Stream<? extends PurseHolder> all) {
        String caster = caster();
        return caster != null
                ? List.of(named.apply(caster))
                : all.map(PurseHolder::id).filter(context::sees).toList();
    }
}
