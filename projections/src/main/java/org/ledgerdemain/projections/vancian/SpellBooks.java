package org.ledgerdemain.projections.vancian;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.items.PlaceItem;
import org.ledgerdemain.projections.belongings.Belonging;
import org.ledgerdemain.projections.belongings.ItemBelongings;
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.projections.csv.CsvTable;
import org.ledgerdemain.projections.csv.PartyTables;
import org.ledgerdemain.projections.csv.SystemCsv;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.items.Items.ListSpellBooks;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** Spell books, which are items with a list of their own. */
public final class SpellBooks extends VancianExtension implements SystemBelongings<ItemView>, SystemCsv {
    @Override
    public Kind<ItemView> kind() {
        return new Kind<>("spellbooks", "Spell books", ItemView.class, PlaceItem.class);
    }

    @Override
    public ListSpellBooks list(@Nullable String caster, Paging paging) {
        return new ListSpellBooks(caster, paging);
    }

    @Override
    public Belonging describe(SeenCampaign seen, ItemView book) {
        return ItemBelongings.describe(seen, book);
    }

    @Override
    public Map<String, CsvTable<?>> tables() {
        return Map.of(kind().name(), PartyTables.items(ListSpellBooks::new));
    }
}
