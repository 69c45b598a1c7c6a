package org.ledgerdemain.application.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.money.SpendMoney;

class DerivedCommandTest {
    private static final CasterId ILSA = new CasterId("ilsa");

    @Test
    void itIsWorkedOutAgainWhenAnotherEntryComesBetween() {
        Office office = Office.SHARED.another();
        var notifier = new ChangeNotifier(office.ledger, office.database.peers());
        var commands = new CommandService(office.ledger, new ProposalService(office.database, office.ledger, notifier));
        CampaignId id = office.withIlsa();

        commands.sendDerived(id, today -> {
            if (office.timeline(id).size() == 2) {
                office.send(id, "{type: ReceiveMoney, caster: ilsa, amount: 50}");
            }
            return Submission.of(id, Table.GM, Instruction.of(new SpendMoney(ILSA, Purse.of(today, ILSA))));
        });

        assertThat(Purse.of(office.timeline(id).today(), ILSA)).isEqualTo(new Coins(0));
    }
}
