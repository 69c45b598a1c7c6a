package org.ledgerdemain.domain.casting;

import java.util.List;
import java.util.function.ToIntFunction;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.rulebook.Order;

/** So many slots of each order, from the first to the sixth, and on to the highest that has any. */
@Scalar
public record SlotCounts(List<Integer> value) {

    private static final List<Order> ORDERS = Order.upTo(Order.MOST);
    public static final SlotCounts NONE = each(order -> 0);

    public SlotCounts {
        Check.size("", value, Order.HIGHEST, Order.MOST);
        int size = value.size();
        while (size > Order.HIGHEST && value.get(size - 1) == 0) {
            size--;
        }
        value = List.copyOf(value.subList(0, size));
    }

    public static SlotCounts each(ToIntFunction<Order> count) {
        return new SlotCounts(ORDERS.stream().map(count::applyAsInt).toList());
    }

    /** From a row of any length. The orders beyond it have none. */
    public static SlotCounts ofRow(List<Integer> row) {
        return each(order -> order.value() <= row.size() ? row.get(order.value() - 1) : 0);
    }

    public int of(Order order) {
        return order.isCantrip() || order.value() > value.size() ? 0 : value.get(order.value() - 1);
    }

    /** The orders that have any slot. */
    public List<Order> orders() {
        return ORDERS.stream().filter(order -> of(order) > 0).toList();
    }

    SlotCounts plusOne(Order order) {
        return each(it -> of(it) + (it.equals(order) ? 1 : 0));
    }
}
