package org.ledgerdemain.projections.simulation.auditor;

import java.util.Map;
import java.util.stream.LongStream;

/**
 * One attempt at a spell under Goblins &amp; Greatswords.
 *
 * @param rules C10: those under which it began
 * @param unaided the modifier without assistants
 * @param help the bonus of each assistant who has not left
 */
record GoblinAttempt(String caster, String spell, Rules rules, Terms terms, long unaided, Map<String, Long> help) {
    /** G7 to G9. */
    static Terms terms(Rules rules, int order, int similarOrder, String pace) {
        long price = Math.max(
                rules.number("least-research-price"),
                order * rules.number("research-price-per-order")
                        - similarOrder * rules.number("similar-price-per-order"));
        long days = Math.max(
                rules.number("least-research-days"),
                order * rules.number("research-days-per-order")
                        - similarOrder * rules.number("similar-days-per-order"));
        int factor = Integer.parseInt(pace.substring(pace.length() - 1));
        return pace.startsWith("1/")
                ? new Terms((price + factor - 1) / factor, days * Hourglass.DAY * factor)
                : new Terms(price * factor, days * Hourglass.DAY / factor);
    }

    /** G13. */
    long modifier() {
        LongStream bonuses = help.values().stream().mapToLong(Long::longValue);
        return unaided + (rules.isOn("best-assistant-only") ? bonuses.max().orElse(0) : bonuses.sum());
    }

    /** G10 and G11. */
    Result resultOf(int die) {
        long total = die + modifier();
        if (die == 20 || (die != 1 && total >= rules.number("roll-target"))) {
            return Result.SUCCEEDED;
        }
        return total <= 0 ? Result.BARRED : Result.FAILED;
    }
}
