package org.ledgerdemain.projections.audit;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.changes.Change;
import org.ledgerdemain.projections.changes.Changes;

/**
 * What changed for one caster between two points.
 *
 * @param words the changes for people; empty only if there are none
 * @param changes all of them, those too that the figures before it hold
 */
public record Difference(
        CasterId caster,
        String name,
        int level,
        long purse,
        List<Integer> slots,
        List<SpellId> spellsGained,
        List<SpellId> spellsLost,
        long owes,
        long owed,
        List<String> words,
        List<Change> changes) {
    public boolean changesSlotsOf(Order order) {
        return new SlotCounts(slots).of(order) != 0;
    }

    static Difference of(Changes changes, CasterId caster, Standing before, Standing after) {
        return new Difference(
                caster,
                caster.inWords((changes.after().sees(caster) ? changes.after() : changes.before()).campaign()),
                after.level() - before.level(),
                after.purse() - before.purse(),
                after.slotsOver(before),
                after.spellsOver(before),
                before.spellsOver(after),
                after.owes() - before.owes(),
                after.owed() - before.owed(),
                Change.summary(changes.of(caster)),
                changes.of(caster));
    }
}
