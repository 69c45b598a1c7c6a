package org.ledgerdemain.domain.downtime;

import java.util.List;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.money.Coins;

/** How a project's price, its time in hours and the modifier of its roll came about. Each list adds up to its total. */
public record Receipt(List<Term> price, List<Term> time, List<Term> roll) {

    /** For work with one price, one time and no roll. */
    public static Receipt flat(String rule, long price, int days) {
        return new Receipt(
                List.of(Term.of(rule, "base", price)),
                List.of(Term.of(rule, "base", Hours.ofDays(days).value())),
                List.of());
    }

    public Coins cost() {
        return new Coins(sum(price));
    }

    public Hours hours() {
        return new Hours(Math.toIntExact(sum(time)));
    }

    public int modifier() {
        return Math.toIntExact(sum(roll));
    }

    private static long sum(List<Term> terms) {
        return terms.stream().mapToLong(Term::value).sum();
    }
}
