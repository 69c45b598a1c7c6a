package org.ledgerdemain.web.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.downtime.QueueWork;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class CommandFormTest {
    private static final Games GAMES = Games.installed();
    private static final Json JSON = new Json(GAMES);

    /** Opening an entry's form and sending it untouched must do just what the entry did. */
    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void everyCommandOfRandomPlayComesBackFromItsForm(String system) {
        Game game = GAMES.get(system);
        Timeline timeline = new RandomPlay(7)
                .withoutMending()
                .play(new Table(game.system(), Rulebooks.of(system)).timeline(), 1_500);
        var choices = new Choices(
                QueryContext.folded(new CampaignId("c"), game, timeline, Table.GM, History.CORRECTED), true);
        var seen = new HashSet<String>();

        timeline.beatsFrom(2).forEach(beat -> {
            Instruction made = beat.step().command();
            CommandForm form = CommandForm.of(
                    choices,
                    JSON,
                    FormData.parse(FormData.from(JSON.wire().valueToTree(made))
                            .encoded()
                            .substring(1)));
            Instruction sent = JSON.readInstruction(form.toJson(), game);
            seen.add(form.type());
            assertThat(sent.with(made.command())).isEqualTo(made);
            assertThat(game.decide(beat.before(), decided(sent)))
                    .as("%s", made)
                    .isEqualTo(game.decide(beat.before(), decided(made)));
        });

        assertThat(seen).contains("EnterCaster", "ChangeRules", "BeginResearch", "Borrow");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1200|204",
                "1,200|204",
                "' 1 200 '|204",
                "1,2|400",
                "12.5|400",
                "-3|400",
                "twelve|400",
                "99999999999999999999|400"
            })
    void anAmountIsReadAsPeopleTypeItOrRefusedByName(String typed, int status) {
        TestCampaign campaign = TestCampaign.withIlsa();

        Reply reply = campaign.client()
                .with("HX-Request", "true")
                .post(
                        "/c/" + campaign.id() + "/do/ReceiveMoney",
                        FormData.of("caster", "ilsa", "amount", typed).encoded().substring(1));

        assertThat(reply.expect(status).text().contains("amount")).isEqualTo(status == 400);
        assertThat(campaign.purseOf("ilsa")).isEqualTo(status == 400 ? 3_000 : 4_200);
    }

    @Test
    void aFormDoesNotLeadBackToAnAddressThatNoHeaderCouldHold() {
        TestCampaign campaign = TestCampaign.withIlsa();
        String home = "/c/" + campaign.id();
        Reply reply = campaign.client().post(home + "/do/BeginDay", "back=" + home + "/" + "a".repeat(10_000));
        assertThat(reply.expect(303).header("Location")).isEqualTo(home);
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://elsewhere.example/", "//elsewhere.example", "/c/other", "/\\elsewhere.example"})
    void aFormLeadsBackOnlyIntoItsOwnCampaign(String back) {
        TestCampaign campaign = TestCampaign.withIlsa();

        Reply reply = campaign.client()
                .post(
                        "/c/" + campaign.id() + "/do/BeginDay",
                        FormData.of("back", back).encoded().substring(1));

        assertThat(reply.expect(303).header("Location")).isEqualTo("/c/" + campaign.id());
    }

    /** A queue keeps its command as it is spelled, so an empty list that comes back as none would look like a change. */
    private static GameCommand decided(Instruction instruction) {
        return instruction.command() instanceof QueueWork queued
                ? queued.command()
                : (GameCommand) instruction.command();
    }
}
