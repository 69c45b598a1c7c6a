package org.ledgerdemain.projections.audit;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * How a caster, a member or a fund stands, in the figures that a recap compares.
 *
 * @param level 0 for one who has none
 * @param slots those left, from order 1 up
 * @param owes all that the caster owes
 * @param owed all that the caster is owed
 */
public record Standing(
        int level, Life life, long purse, List<Integer> slots, List<SpellId> spells, long owes, long owed) {
    static final Standing NOBODY = new Standing(0, Life.ALIVE, 0, SlotCounts.NONE.value(), List.of(), 0, 0);

    /** Of every caster at once, so that the debts are added up only once. */
    static Map<CasterId, Standing> allIn(Game game, SeenCampaign seen) {
        Campaign campaign = seen.campaign();
        List<Debt> debts = Debt.ALL.open(campaign).stream()
                .filter(debt -> seen.sees(debt.id()))
                .toList();
        Map<PartyId, Long> owes = sums(debts, Debt::debtor);
        Map<PartyId, Long> owed = sums(debts, Debt::creditor);
        return PurseHolder.all(campaign)
                .filter(caster -> seen.sees(caster.id()))
                .collect(toMap(
                        PurseHolder::id,
                        caster -> new Standing(
                                caster instanceof Caster one ? one.level() : 0,
                                caster.life(),
                                Purse.of(campaign, caster.id()).value(),
                                game.system().slotsLeft(campaign, caster.id()).value(),
                                seen.known(Knowledge.of(campaign, caster.id())
                                        .spells()
                                        .keySet()),
                                owes.getOrDefault(caster.id().asParty(), 0L),
                                owed.getOrDefault(caster.id().asParty(), 0L))));
    }

    private static Map<PartyId, Long> sums(List<Debt> debts, Function<Debt, PartyId> side) {
        return debts.stream().collect(toMap(side, debt -> debt.outstanding().value(), Long::sum));
    }

    List<Integer> slotsOver(Standing other) {
        return SlotCounts.each(order -> new SlotCounts(slots).of(order) - new SlotCounts(other.slots).of(order))
                .value();
    }

    List<SpellId> spellsOver(Standing other) {
        return Lists.minus(spells, Set.copyOf(other.spells));
    }
}
