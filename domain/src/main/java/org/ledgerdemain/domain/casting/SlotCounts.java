package org.ledgerdemain.domain.casting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.rulebook.Order;

/** So many slots of each order, from the first to the sixth. */
@Scalar
public record SlotCounts(List<Integer> value) {

    public static final SlotCounts NONE = each(order -> 0);

    public SlotCounts {
        value = List.copyOf(value);
        Check.size("", value, Order.HIGHEST, Order.HIGHEST);
    }

    public static SlotCounts each(ToIntFunction<Order> count) {
        return new SlotCounts(Order.slotted().stream().map(count::applyAsInt).toList());
    }

    public int of(Order order) {
        return order.isCantrip() ? 0 : value.get(order.value() - 1);
    }

    /** The orders that have any slot. */
    public List<Order> orders() {
        return Order.slotted().stream().filter(order -> of(order) > 0).toList();
    }

    SlotCounts plusOne(Order order) {
        var counts = new ArrayList<>(value);
        counts.set(order.value() - 1, of(order) + 1);
        return new SlotCounts(counts);
    }
}
