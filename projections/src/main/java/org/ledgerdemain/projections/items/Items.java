package org.ledgerdemain.projections.items;

import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.rows.Row;

/** The magic items that are neither used up nor destroyed. */
public final class Items implements QueryHandlers {
    /** Those of the campaign, or those that one caster, member or fund owns or holds, oldest first. */
    public record ListItems(@Nullable String caster, Paging paging) implements Query<Page<ItemView>> {}

    /** The same of spell books, in a system that keeps them as items. They are on no other list. */
    public record ListSpellBooks(@Nullable String caster, Paging paging) implements Query<Page<ItemView>> {}

    @QueryHandler
    Page<ItemView> handle(ListItems query, QueryContext context) {
        return list(context, query.caster(), query.paging(), false);
    }

    @QueryHandler
    Page<ItemView> handle(ListSpellBooks query, QueryContext context) {
        return list(context, query.caster(), query.paging(), true);
    }

    private static Page<ItemView> list(QueryContext context, @Nullable String caster, Paging paging, boolean books) {
        PartyId whose = caster == null ? null : context.holder(caster).asParty();
        Stream<Row<Item>> listed = Item.ALL.open(context.campaign()).stream()
                .filter(item -> item.isABook() == books && context.seen().lists(item.id(), item.keeping(), whose))
                .map(item -> new Row<>(Item.ALL.placeOf(context.campaign(), item.id()), item));
        return paging.of(listed, item -> ItemView.of(context.seen(), item));
    }
}
