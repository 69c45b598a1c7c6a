package org.ledgerdemain.domain.casting;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;

/** C17: the level at which a spell is cast, where its caster has none to give. */
@Internal
public final class CasterLevels {
    private CasterLevels() {}

    /** C23: an NPC who is known by slots alone has the lowest level that reaches the highest of them. */
    static int of(Decision decision, Caster caster) {
        if (caster.hasLevel()) {
            return caster.level();
        }
        Order highest = Slots.due(decision, caster).orders().stream()
                .max(Comparator.naturalOrder())
                .orElse(Order.CANTRIP);
        return lowestReaching(decision, List.of(caster.calling().casterClass()), highest);
    }

    /** The lowest at which anyone of average scores can cast the spell. */
    public static int lowestFor(Decision decision, Spell spell) {
        return lowestReaching(decision, decision.system().classesThatCast(decision.rules(), spell), spell.order());
    }

    /** 1, if no level does. */
    private static int lowestReaching(Decision decision, List<String> classes, Order order) {
        return IntStream.rangeClosed(1, Limits.LEVEL)
                .filter(level -> classes.stream()
                        .anyMatch(casterClass -> decision.system()
                                        .slotsOf(decision.rules(), Caster.typical(casterClass, level))
                                        .of(order)
                                > 0))
                .findFirst()
                .orElse(1);
    }
}
