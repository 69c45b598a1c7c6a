package org.ledgerdemain.projections.changes;

import java.util.ArrayList;
import java.util.List;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has become of each magic item between two points. */
public final class ItemChanges {
    private ItemChanges() {}

    public static void compare(Changes changes) {
        changes.among(Item.ALL, Item::id, ItemView::of)
                .forEach(item -> changes.of(
                        item, CustodyChanges.keepers(item, ItemView::keeping), "item", words(changes, item)));
    }

    private static String words(Changes changes, Changed<ItemId, ItemView> item) {
        SeenCampaign seen = changes.after();
        ItemView was = item.was();
        ItemView now = item.now();
        if (now == null) {
            return changes.before().phrase("no longer has {}", item.id());
        }
        if (was == null) {
            return CustodyChanges.ofANewThing(seen, now.id(), now.keeping());
        }
        var states = new ArrayList<>(CustodyChanges.between(seen, was.keeping(), now.keeping()));
        if (item.differsIn(ItemView::charges)) {
            states.add(now.charges() == null ? "has no known count" : "has " + Phrase.count(now.charges(), "charge"));
        }
        if (item.differsIn(ItemView::spells) && now.status().exists()) {
            states.add(seen.phrase("holds {}", now.spells().isEmpty() ? "no spell" : now.spells()));
        }
        if (states.isEmpty() && item.differsIn(it -> List.of(it.chargesKnown(), it.hidden()))) {
            states.add(
                    now.hidden()
                            ? "is hidden from the players"
                            : now.chargesKnown()
                                    ? "has a count that the players know"
                                    : "is known to the players, but not its count");
        }
        return seen.phrase("{} {}", now.id(), states.isEmpty() ? List.of("is of another make") : states);
    }
}
