package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.projections.Reading;

/**
 * One thing on the agenda.
 *
 * @param id of the project or the debt
 * @param waiting whether its time has come
 */
public record DueItem(int day, int hour, Agenda.DueKind kind, String id, PartyId party, boolean waiting, String words) {
    public static List<DueItem> all(Reading reading) {
        return Agenda.of(reading.campaign()).stream()
                .filter(due -> reading.sees(due.id()))
                .map(due -> new DueItem(
                        due.at().day(),
                        due.at().hour(),
                        due.kind(),
                        due.id().value(),
                        due.party(),
                        !due.at().isAfter(reading.now()),
                        words(reading.campaign(), due)))
                .toList();
    }

    private static String words(Campaign campaign, Agenda.Due due) {
        if (due.id() instanceof DebtId id) {
            Debt debt = Debt.ALL.get(campaign, id);
            return Phrase.of(campaign, "{} owes {} {}.", debt.debtor(), debt.creditor(), debt.outstanding());
        }
        return Phrase.of(
                campaign,
                due.kind() == Agenda.DueKind.ROLL ? "{} rolls for the {}." : "{} finishes {}.",
                due.party(),
                due.id());
    }
}
