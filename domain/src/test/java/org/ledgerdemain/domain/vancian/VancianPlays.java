package org.ledgerdemain.domain.vancian;

import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.caster;

import java.util.List;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.items.PlaceItem;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Short ways to write Vancian commands. */
public final class VancianPlays {
    public static final ItemId BOOK = new ItemId("ilsa-book");
    public static final ItemId THING = new ItemId("thing");

    private VancianPlays() {}

    public static AddCaster wizard(CasterId id, int level) {
        return caster(id, "magic-user", level, 10, 10);
    }

    public static AddCaster priest(CasterId id, int level) {
        return caster(id, "cleric", level, 10, 10);
    }

    public static LearnFreeSpell pick(CasterId caster, String id) {
        return new LearnFreeSpell(caster, spell(id));
    }

    public static MemorizeSpells memorize(CasterId caster, String... ids) {
        return new MemorizeSpells(caster, spells(ids), null);
    }

    public static CastSpell castReversed(CasterId caster, String id) {
        return new CastSpell(caster, spell(id), null, true);
    }

    public static BeginMorning morning() {
        return new BeginMorning(null, null);
    }

    public static Copy copy(String id) {
        return new Copy(spell(id), false);
    }

    /** The item has the id {@link #THING}. */
    public static PlaceItem find(CasterId holder, ItemKind kind, String... ids) {
        return new PlaceItem(
                THING, "The thing", kind, holder.asParty(), null, null, spells(ids), null, null, null, null, null);
    }

    public static UseItem use(CasterId user) {
        return UseItem.of(user, THING, null);
    }

    public static List<SpellId> inMind(Table table, CasterId caster) {
        return table.readiness(caster).memorized();
    }

    public static Item item(Table table, ItemId id) {
        return Item.ALL.get(table.campaign(), id);
    }

    /** The project's price and its days. */
    public static List<Long> terms(Table table, ProjectId project) {
        return List.of(
                table.receipt(project).cost().value(),
                table.receipt(project).hours().value() / 24L);
    }
}
