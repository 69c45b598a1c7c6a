package org.ledgerdemain.domain.casting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * What a magic system adds to a caster's sheet. It leaves out what it does not have.
 *
 * @param memory how many spells the caster can hold memorized today
 * @param freePicks the orders in which a free spell waits to be picked
 * @param held the spell that is prepared and not yet cast
 * @param studied whether the caster has studied today
 * @param giftsWaiting the orders whose gift scroll waits for the end of the adventure
 */
public record Readiness(
        @Nullable Integer memory,
        @Nullable List<SpellId> memorized,
        @Nullable List<Order> freePicks,
        @Nullable SpellId held,
        @Nullable Boolean studied,
        @Nullable List<Order> giftsWaiting) {

    public static final Readiness NOTHING = new Readiness(null, null, null, null, null, null);
}
