package org.ledgerdemain.projections.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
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
        String caster = caster();
        return caster != null
                ? List.of(context.caster(caster))
                : Caster.ALL.all(context.campaign()).stream()
                        .map(Caster::id)
                        .filter(context::sees)
                        .toList();
    }
}
