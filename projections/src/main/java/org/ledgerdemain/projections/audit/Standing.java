package org.ledgerdemain.projections.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * How a caster stands, in the figures that a recap compares.
 *
 * @param slots those left, from order 1 up
 * @param owes all that the caster owes
 * @param owed all that the caster is owed
 */
public record Standing(
        int level, Life life, long purse, List<Integer> slots, List<SpellId> spells, long owes, long owed) {
    static final Standing NOBODY = new Standing(0, Life.ALIVE, 0, SlotCounts.NONE.value(), List.of(), 0, 0);

    static Optional<Standing> of(Campaign campaign, CasterId id) {
        return Caster.ALL
                .find(campaign, id)
                .map(caster -> new Standing(
                        caster.level(),
                        caster.life(),
                        Purse.of(campaign, id).value(),
                        SlotCounts.each(Slots.of(campaign, id)::left).value(),
                        List.copyOf(Knowledge.of(campaign, id).spells().keySet()),
                        debts(campaign, id, Debt::debtor),
                        debts(campaign, id, Debt::creditor)));
    }

    private static long debts(Campaign campaign, CasterId caster, Function<Debt, PartyId> side) {
        return Debt.ALL.open(campaign).stream()
                .filter(debt -> side.apply(debt).equals(caster.asParty()))
                .mapToLong(debt -> debt.outstanding().value())
                .sum();
    }
}
