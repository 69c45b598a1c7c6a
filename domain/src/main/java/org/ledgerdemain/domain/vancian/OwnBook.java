package org.ledgerdemain.domain.vancian;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemDesign;
import org.ledgerdemain.domain.items.ItemEvent;
import org.ledgerdemain.domain.items.ItemEvent.ItemPlaced;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V5, V6: the books that a caster has written. Each is an item, kept as in C19. */
@Internal
public final class OwnBook {
    private OwnBook() {}

    /** V11: an NPC has none. */
    public static boolean isNeededBy(Campaign campaign, Caster caster) {
        return !caster.npc() && VancianRules.isArcane(Rulebook.of(campaign), caster);
    }

    /** The spells that the caster knows, and has in no book at hand. */
    public static List<SpellId> lacking(Campaign campaign, Caster caster) {
        Set<SpellId> written = atHand(campaign, caster.id())
                .flatMap(book -> book.spells().stream())
                .collect(toSet());
        return isNeededBy(campaign, caster)
                ? Lists.minus(
                        List.copyOf(Knowledge.of(campaign, caster.id()).spells().keySet()), written)
                : List.of();
    }

    static boolean holds(Campaign campaign, CasterId caster, SpellId spell) {
        return atHand(campaign, caster).anyMatch(book -> book.spells().contains(spell));
    }

    static void write(Decision decision, CasterId caster, SpellId spell) {
        Campaign campaign = decision.campaign();
        if (isNeededBy(campaign, Caster.ALL.get(campaign, caster)) && !holds(campaign, caster, spell)) {
            decision.emit(new ItemEvent.SpellWritten(toWriteIn(decision, caster), spell));
        }
    }

    /** With none at hand, the caster begins a new one. */
    static ItemId toWriteIn(Decision decision, CasterId caster) {
        return atHand(decision.campaign(), caster).map(Item::id).findFirst().orElseGet(() -> {
            ItemId id = Ids.unused(decision.campaign(), caster.value() + "-book", ItemId::new);
            decision.emit(new ItemPlaced(
                    id,
                    new ItemDesign("spell book", ItemKind.BOOK, List.of(), List.of(), null, null, null, caster, null),
                    caster.asParty(),
                    null));
            return id;
        });
    }

    private static Stream<Item> atHand(Campaign campaign, CasterId caster) {
        return Item.heldBy(campaign, caster).stream()
                .filter(item -> caster.equals(item.design().writer()));
    }
}
