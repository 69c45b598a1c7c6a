package org.ledgerdemain.projections.goblins;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.goblins.GiveBook;
import org.ledgerdemain.domain.goblins.LoseBook;
import org.ledgerdemain.domain.goblins.RecordBook;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.projections.belongings.Belonging;
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.csv.CsvTable;
import org.ledgerdemain.projections.csv.SystemCsv;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Link;

/** Captured books, as a reader sees them. */
public final class Books extends GoblinExtension implements QueryHandlers, SystemBelongings<SpellBook>, SystemCsv {
    /** The books of the campaign, or those that one caster holds. */
    public record ListBooks(@Nullable String caster, Paging paging) implements Query<Page<SpellBook>> {}

    @QueryHandler
    Page<SpellBook> handle(ListBooks query, QueryContext context) {
        PartyId holder =
                query.caster() == null ? null : context.holder(query.caster()).asParty();
        return query.paging()
                .of(SpellBook.ALL.all(context.campaign()).stream()
                        .filter(book -> context.seen().lists(book.id(), book.keeping(), holder))
                        .toList())
                .map(book -> asSeen(context.seen(), book));
    }

    @Override
    public Kind<SpellBook> kind() {
        return new Kind<>("books", "Captured books", SpellBook.class, RecordBook.class);
    }

    @Override
    public ListBooks list(@Nullable String caster, Paging paging) {
        return new ListBooks(caster, paging);
    }

    @Override
    public Belonging describe(SeenCampaign seen, SpellBook book) {
        var links = new ArrayList<Link>();
        if (seen.runs(book.lost() ? null : book.holder())) {
            links.add(Link.to(GiveBook.class, "Give").with("book", book.id()));
        }
        if (!book.lost() && seen.audience().reader().isGm()) {
            links.add(Link.to(LoseBook.class, "Lose").with("book", book.id()));
        }
        return new Belonging(
                book.id(),
                book.holder(),
                book.name(),
                book.lost() ? List.of(new Tag("lost", true)) : List.of(),
                seen.phrase("{}.", book.spells()),
                links);
    }

    @Override
    public Map<String, CsvTable<?>> tables() {
        return Map.of(
                kind().name(),
                CsvTable.<SpellBook>of((request, paging) -> list(null, paging))
                        .with("id", SpellBook::id)
                        .with("name", SpellBook::name)
                        .named("holder", SpellBook::holder)
                        .named("spells", SpellBook::spells)
                        .with("lost", SpellBook::lost));
    }

    static SpellBook asSeen(SeenCampaign seen, SpellBook book) {
        return new SpellBook(book.id(), book.name(), book.holder(), seen.known(book.spells()), book.lost());
    }
}
