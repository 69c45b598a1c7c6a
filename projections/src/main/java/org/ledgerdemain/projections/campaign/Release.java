package org.ledgerdemain.projections.campaign;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * Someone with something ready to go off first in the round.
 *
 * @param rank 1 goes first within the side; equal ranks are simultaneous
 */
public record Release(
        CasterId caster,
        Side side,
        int rank,
        int dexterity,
        @Nullable SpellId held,
        List<Id> scrolls,
        List<ItemId> items) {
    private static final SystemFights.Ready NOTHING = new SystemFights.Ready(null, List.of());

    /** Dexterity is compared only within one side. */
    public enum Side {
        PARTY,
        FOES
    }

    /** Nobody, outside a fight. */
    public static List<Release> order(Game game, SeenCampaign seen) {
        Round round = Round.of(seen.campaign());
        Map<CasterId, SystemFights.Ready> ready =
                round.isOn() ? SystemFights.of(game).ready(seen) : Map.of();
        return round
                .order(
                        seen.campaign(),
                        person -> seen.sees(person.id())
                                && (ready.containsKey(person.id())
                                        || !items(seen, person.id()).isEmpty()))
                .stream()
                .map(it -> new Release(
                        it.who(),
                        it.foe() ? Side.FOES : Side.PARTY,
                        it.rank(),
                        it.dexterity(),
                        ready.getOrDefault(it.who(), NOTHING).held(),
                        ready.getOrDefault(it.who(), NOTHING).scrolls(),
                        items(seen, it.who())))
                .toList();
    }

    /** All that they carry which can be used. */
    public List<Id> carried() {
        return Stream.<Id>concat(scrolls.stream(), items.stream()).toList();
    }

    private static List<ItemId> items(SeenCampaign seen, CasterId holder) {
        return Item.heldBy(seen.campaign(), holder).stream()
                .filter(item -> !item.isABook() && seen.holds(holder, item.id(), item.keeping()))
                .map(Item::id)
                .toList();
    }
}
