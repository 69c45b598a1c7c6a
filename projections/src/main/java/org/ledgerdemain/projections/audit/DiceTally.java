package org.ledgerdemain.projections.audit;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.projections.audit.AuditorsReport.RollView;

/**
 * One author's rolls of one die, against what chance would give.
 *
 * @param standardErrors how far the mean lies from the expected one; chance stays within 2 about 19 times in 20
 * @param lowest how often the die showed 1
 * @param highest how often it showed its top face
 */
public record DiceTally(
        String by,
        DiceSource source,
        int sides,
        int rolls,
        double mean,
        double expectedMean,
        double standardErrors,
        long lowest,
        long highest,
        List<CasterId> casters) {

    private record Hand(String by, DiceSource source, int sides) {}

    static List<DiceTally> of(List<RollView> rolls) {
        Map<Hand, List<RollView>> hands = rolls.stream()
                .collect(groupingBy(
                        it -> new Hand(it.by(), it.source(), it.sides()), LinkedHashMap::new, Collectors.toList()));
        return hands.entrySet().stream()
                .map(hand -> of(hand.getKey(), hand.getValue()))
                .toList();
    }

    private static DiceTally of(Hand hand, List<RollView> dice) {
        double mean = dice.stream().mapToInt(RollView::roll).average().orElseThrow();
        double expected = (hand.sides() + 1) / 2.0;
        double variance = ((double) hand.sides() * hand.sides() - 1) / 12;
        return new DiceTally(
                hand.by(),
                hand.source(),
                hand.sides(),
                dice.size(),
                mean,
                expected,
                (mean - expected) / Math.sqrt(variance / dice.size()),
                dice.stream().filter(die -> die.roll() == 1).count(),
                dice.stream().filter(die -> die.roll() == hand.sides()).count(),
                dice.stream().map(RollView::caster).distinct().toList());
    }
}
