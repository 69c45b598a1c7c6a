package org.ledgerdemain.projections.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.money.Debts;

/**
 * What a GM would want to look at twice, in the campaign or in one game session. Debts and waiting rolls are those at its end.
 *
 * @param corrections those made in that time, and those made later of its entries
 * @param dice of every roll that was made, whether it still counts or not
 * @param bySubscribers the entries that a subscriber sent or proposed, each under its name
 */
public record AuditorsReport(
        Findings overrides,
        Findings corrections,
        Findings houseRules,
        Findings moneyFromNowhere,
        long moneyFromNowhereTotal,
        Findings struckRolls,
        List<Debts.DebtView> overdueDebts,
        List<DueItem> rollsWaiting,
        List<DiceTally> dice,
        Rolls rolls,
        Findings bySubscribers) {
    /** How many there are, and the newest of them, up to a full page. */
    public record Findings(int count, List<Finding> items) {}

    /**
     * One entry that is worth a look.
     *
     * @param by who did what was found, which is the author of a correction where that put it in
     * @param status struck, if it has since been taken back
     */
    public record Finding(
            int entry, @Nullable Integer session, int day, String by, String summary, EntryStatus status) {}

    /** How many there are, and the newest of them, up to a full page. */
    public record Rolls(int count, List<RollView> items) {}

    /**
     * One throw of a die.
     *
     * @param entry the one that it was a roll for
     * @param by who typed it in, or had the server throw it
     * @param correction the one that put it in, if the entry was not recorded with it
     */
    public record RollView(
            int entry,
            String by,
            DiceSource source,
            int roll,
            int sides,
            CasterId caster,
            int day,
            EntryStatus status,
            @Nullable Integer correction) {}
}
