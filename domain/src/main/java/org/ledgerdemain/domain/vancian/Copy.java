package org.ledgerdemain.domain.vancian;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V2: one spell in one slot. An arcane caster's may be its reverse. */
public record Copy(SpellId spell, boolean reversed) implements Worded {
    /** So many of each order. */
    static SlotCounts counts(Campaign campaign, List<Copy> copies) {
        Map<Order, Long> byOrder =
                copies.stream().collect(groupingBy(copy -> copy.orderIn(campaign), Collectors.counting()));
        return SlotCounts.each(order -> byOrder.getOrDefault(order, 0L).intValue());
    }

    /** The first of each order, as far as the slots go. */
    static List<Copy> fitting(Campaign campaign, List<Copy> copies, SlotCounts slots) {
        var taken = new HashMap<Order, Integer>();
        var fitting = new ArrayList<Copy>();
        for (Copy copy : copies) {
            Order order = copy.orderIn(campaign);
            if (taken.merge(order, 1, Integer::sum) <= slots.of(order)) {
                fitting.add(copy);
            }
        }
        return List.copyOf(fitting);
    }

    /** Of like copies the last named goes, so those that stay keep their places in the set. */
    static List<Copy> remaining(List<Copy> copies, List<Copy> gone) {
        var kept = new ArrayList<>(copies);
        Collections.reverse(kept);
        gone.forEach(kept::remove);
        Collections.reverse(kept);
        return List.copyOf(kept);
    }

    private Order orderIn(Campaign campaign) {
        return Rulebook.spell(campaign, spell).order();
    }

    @Override
    public String inWords(Campaign campaign) {
        return spell.inWords(campaign) + (reversed ? " in reverse" : "");
    }
}
