package org.ledgerdemain.web.limits;

import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Campaigns in which each entry has a note of the greatest length, in letters that take two bytes each. */
final class LongNotes {
    static final String COMMAND =
            "{type: 'ReceiveMoney', caster: 'ilsa', amount: 1, note: '%s'}".formatted("ж".repeat(Limits.TEXT_LENGTH));

    private LongNotes() {}

    /** Played on the shared service, whose heap is large. */
    static TestCampaign played(int entries) {
        TestCampaign campaign = TestCampaign.withIlsa();
        Ledger ledger = TestService.shared().service().ledger();
        var id = new CampaignId(campaign.id());
        Instruction note = ledger.json().readInstruction(Reply.parse(COMMAND), ledger.gameOf(id));
        for (int n = 0; n < entries; n++) {
            ledger.submit(Submission.of(id, Bearer.OWNER.author(), note));
        }
        return campaign;
    }
}
