package org.ledgerdemain.projections.csv;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;

/** The tables of the party's purses, its items, and what it has running. */
public final class PartyTables {
    private PartyTables() {}

    static CsvTable<?> purses() {
        return CsvTable.<PurseView>of((request, paging) -> new ListPurses(paging))
                .with("id", PurseView::id)
                .with("name", PurseView::name)
                .with("kind", PurseView::kind)
                .with("purse", it -> it.purse().value())
                .with("life", PurseView::life)
                .with("adventuring", PurseView::adventuring);
    }

    public static CsvTable<?> items(BiFunction<@Nullable String, Paging, Query<Page<ItemView>>> list) {
        return CsvTable.<ItemView>of((request, paging) -> list.apply(request.caster(), paging))
                .with("id", ItemView::id)
                .with("name", ItemView::name)
                .with("kind", ItemView::kind)
                .named("spells", ItemView::spells)
                .with("charges", ItemView::charges)
                .with("charges known", ItemView::chargesKnown)
                .with("level", ItemView::level)
                .with("status", ItemView::status)
                .named("owner", ItemView::owner)
                .named("holder", ItemView::holder)
                .with("place", ItemView::place)
                .with("description", ItemView::description);
    }

    static CsvTable<?> effects() {
        return CsvTable.<EffectView>of((request, paging) -> new ListEffects(request.caster(), paging))
                .with("id", EffectView::id)
                .with("name", EffectView::name)
                .with("caster", EffectView::caster)
                .named("caster name", EffectView::caster)
                .with("target", EffectView::target)
                .with("turns left", EffectView::turnsLeft)
                .with("rounds left", EffectView::roundsLeft)
                .with("concentration", EffectView::concentration)
                .with("rolled", EffectView::rolled);
    }
}
