package org.ledgerdemain.projections.vancian;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.vancian.Copy;
import org.ledgerdemain.domain.vancian.Memory;
import org.ledgerdemain.domain.vancian.Writings;
import org.ledgerdemain.projections.changes.Change;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.changes.SystemChanges;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What a sheet does not show of memory, between two points. */
public final class VancianChanges extends VancianExtension implements SystemChanges {
    @Override
    public void compare(Changes changes) {
        for (CasterId caster : changes.casters()) {
            if (changes.isCasterThroughout(caster)) {
                memory(changes, caster);
                reading(changes, caster);
            }
        }
    }

    private static void memory(Changes changes, CasterId caster) {
        SeenCampaign seen = changes.after();
        Memory was = Memory.of(changes.before().campaign(), caster);
        Memory now = Memory.of(seen.campaign(), caster);
        List<Copy> reversed = known(seen, now.left()).filter(Copy::reversed).toList();
        if (!reversed.equals(
                known(changes.before(), was.left()).filter(Copy::reversed).toList())) {
            changes.of(
                    caster,
                    new Change(
                            "reversed",
                            null,
                            reversed.isEmpty() ? "has nothing memorized in reverse" : seen.phrase("holds {}", reversed),
                            true));
        }
        List<Copy> chosen = known(seen, now.chosen()).toList();
        if (!chosen.equals(known(changes.before(), was.chosen()).toList())) {
            changes.of(
                    caster,
                    new Change(
                            "chosen",
                            null,
                            seen.phrase("memorizes {} each morning", chosen.isEmpty() ? "nothing" : chosen),
                            true));
        }
        if ((was.stage() == Memory.Stage.SETTLED) != (now.stage() == Memory.Stage.SETTLED)) {
            changes.of(
                    caster,
                    new Change(
                            "may-memorize",
                            null,
                            now.stage() == Memory.Stage.SETTLED ? "memorizes no more that day" : "may memorize",
                            true));
        }
    }

    private static void reading(Changes changes, CasterId caster) {
        List<ItemId> now = unread(changes.after(), caster);
        if (!now.equals(unread(changes.before(), caster))) {
            changes.of(
                    caster,
                    new Change(
                            "unread",
                            null,
                            now.isEmpty()
                                    ? "holds nothing unread"
                                    : changes.after().phrase("has yet to read {}", now),
                            true));
        }
    }

    private static List<ItemId> unread(SeenCampaign seen, CasterId caster) {
        return Writings.unread(seen.campaign(), Caster.ALL.get(seen.campaign(), caster)).stream()
                .map(Item::id)
                .filter(seen::sees)
                .toList();
    }

    private static Stream<Copy> known(SeenCampaign seen, List<Copy> copies) {
        return copies.stream().filter(copy -> seen.knowsOf(copy.spell()));
    }
}
