package org.ledgerdemain.domain.rulebook;

import java.util.List;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** A spell's rank. Order 0 holds cantrips and orisons. */
@Scalar
public record Order(int value) implements Comparable<Order>, Worded {

    /** Of a system that asks for no more. */
    public static final int HIGHEST = 6;

    /** Of any system. */
    public static final int MOST = 9;

    public static final Order CANTRIP = new Order(0);
    public static final Order FIRST = new Order(1);

    public Order {
        Check.range("", value, 0, MOST);
    }

    /** The usual orders that take slots, lowest first. */
    public static List<Order> slotted() {
        return upTo(HIGHEST);
    }

    /** From the first. */
    public static List<Order> upTo(int highest) {
        return IntStream.rangeClosed(1, highest).mapToObj(Order::new).toList();
    }

    public boolean isCantrip() {
        return value == 0;
    }

    @Override
    public int compareTo(Order other) {
        return Integer.compare(value, other.value);
    }

    @Override
    public String inWords(Campaign campaign) {
        return String.valueOf(value);
    }
}
