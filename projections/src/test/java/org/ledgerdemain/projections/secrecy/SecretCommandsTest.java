package org.ledgerdemain.projections.secrecy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.projections.Played.ANN;
import static org.ledgerdemain.projections.Played.VIEWER;
import static org.ledgerdemain.projections.Played.refusalOf;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Service;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.Replay.ReplaySession;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.downtime.Planning.PlanResearch;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.story.Figure;

/** What a player can learn by sending commands. */
class SecretCommandsTest extends PlantedSecrets {
    @Test
    void whatIsHiddenIsNotFoundInTheSameWordsAsWhatIsNotThere() {
        assertAlike("morgath", id -> played.ask(played.today(ANN), new GetSheet(id)));
        assertAlike("morgath", id -> played.ask(played.today(ANN), new ReplaySession(1, id, Paging.WIDEST)));
        assertAlike(
                "cabal",
                id -> played.ask(played.today(ANN), new ExplainFigure(Figure.parse("caster:" + id), Paging.WIDEST)));
        assertAlike(
                "lich-work",
                id -> played.ask(played.today(ANN), new ExplainFigure(Figure.parse("project:" + id), Paging.WIDEST)));
        assertThat(refusalOf(() -> played.ask(played.today(ANN), new GetEntry(5)))
                        .type())
                .isEqualTo(Refusal.NOT_FOUND);
        assertThat(refusalOf(() -> played.ask(
                                new Viewpoint(played.id(), ANN, new Moment.AfterEntry(5), History.RECORDED),
                                new GetOverview()))
                        .type())
                .isEqualTo(Refusal.NOT_FOUND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            morgath   | TransferMoney from: ilsa, to: ID, amount: 1
            morgath   | CastSpell caster: ID, spell: slumber
            morgath   | BeginResearch caster: ilsa, spell: oakhide, assistants: [{caster: ID, mode: consulting}]
            lich-debt | RepayDebt debt: ID, amount: 1000, payer: ilsa
            lich-debt | ForgiveDebt debt: ID
            lich-work | AbandonProject project: ID
            grimoire  | GiveBook book: ID, to: ilsa
            """)
    void aPlayersCommandIsRefusedJustAsIfTheHiddenThingDidNotExist(String hidden, String command) {
        assertAlike(hidden, id -> played.send(ANN, command.replace("ID", id)));
        assertAlike(hidden, id -> played.preview(ANN, command.replace("ID", id)));
    }

    @Test
    void aPlanAndAPreviewLeaveOutTheNpc() {
        var planning = new PlanResearch(played.instruction("BeginResearch caster: ilsa, spell: rust"));

        assertThat(played.wire(played.ask(planning)).toString()).contains("morgath");
        assertThat(played.wire(played.ask(played.today(ANN), planning)).toString())
                .doesNotContain(PLANTED);
        assertThat(played.wire(played.preview(ANN, "BeginResearch caster: ilsa, spell: rust"))
                        .toString())
                .doesNotContain(PLANTED);
    }

    @Test
    void aPlayerKnowsTheirOwnSecretButNotTheGmsSecretCorrectionOfTheirEntry() {
        played.send(ANN, "SpendMoney caster: ilsa, amount: 5, secret: true, note: A locket");
        played.send(ANN, "SpendMoney caster: ilsa, amount: 6");
        played.send(
                "CorrectEntry entry: 21, reason: Cheated, secret: true, replacement: {type: SpendMoney, caster: ilsa, amount: 60, note: A swindler}");

        assertThat(played.everyView(played.today(ANN)).toString())
                .contains("locket")
                .doesNotContain("swindler", "Cheated");
        assertThat(played.everyView(played.today(VIEWER)).toString()).doesNotContain("locket", "swindler", "Cheated");

        played.send("RevealEntry entry: 22");
        assertThat(played.everyView(played.today(VIEWER)).toString())
                .contains("swindler", "Cheated")
                .doesNotContain("locket");

        played.send(
                "CorrectEntry entry: 21, reason: Worse, secret: true, replacement: {type: SpendMoney, caster: ilsa, amount: 90, note: A doppelganger}");
        assertThat(played.everyView(played.today(ANN)).toString() + played.export(ANN))
                .doesNotContain("doppelganger", "Worse");
    }

    @Test
    void aRetryGetsItsFirstReplyThoughWhatItNamedIsHiddenAgain() {
        played.send("RevealCaster caster: morgath");
        var payment = new Submission(
                played.id(),
                ANN,
                played.instruction("TransferMoney from: ilsa, to: morgath, amount: 1"),
                new Idempotency("k", "body"),
                null);
        EntryView first = Service.SHARED.submit(payment);
        played.send("CorrectEntry entry: 20, reason: Too soon");

        assertThat(Service.SHARED.submit(payment)).isEqualTo(first);
    }
}
