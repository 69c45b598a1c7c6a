package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class CommandsTest {
    private static final String SPEND = "{type: 'SpendMoney', caster: 'ilsa', amount: 100}";

    private final TestCampaign campaign = TestCampaign.withIlsa();

    @Test
    void theReplyIsTheEntryAndTheNextReadShowsIt() {
        campaign.play("{type: 'OpenSession'}\n{type: 'AdvanceClock', hours: 50}");
        Reply reply = campaign.command("{type: 'SpendMoney', caster: 'ilsa', amount: 100, note: 'Éels 鰻'}")
                .expect(201);

        assertThat(((ObjectNode) reply.json())
                        .retain("entry", "session", "day", "hour", "by", "status", "command", "summary"))
                .isEqualTo(Reply.parse("""
                {entry: 6, session: 1, day: 3, hour: 2, by: 'GM', status: 'standing', summary: 'Ilsa spends 100 sp.',
                 command: {type: 'SpendMoney', caster: 'ilsa', amount: 100, note: 'Éels 鰻'}}"""));
        assertThat(reply.at("/events/0/type").asText()).isEqualTo("MoneySpent");
        assertThat(reply.at("/hash").asText()).matches("[0-9a-f]{64}");
        assertThat(Instant.parse(reply.at("/recordedAt").asText())).isBeforeOrEqualTo(Instant.now());
        assertThat(campaign.client().get(reply.header("Location")).json()).isEqualTo(reply.json());
        assertThat(campaign.get("").header("ETag"))
                .isEqualTo(reply.header("ETag"))
                .isEqualTo("\"6\"");
        assertThat(campaign.purseOf("ilsa")).isEqualTo(2_900);
    }

    @Test
    void theServerFillsInIdsAndDice() {
        Reply begun = campaign.command("{type: 'BeginResearch', caster: 'ilsa', spell: 'slumber'}")
                .expect(201);
        Reply rolled = campaign.play("{type: 'AdvanceClock', days: 5}\n{type: 'RollAttempt', research: '%s'}"
                .formatted(begun.at("/command/research").asText()));

        assertThat(rolled.at("/command/roll").asInt()).isBetween(1, 20);
        assertThat(rolled.at("/events/0/source").asText()).isEqualTo("server");
    }

    @Test
    void anOverrideShowsTheRuleThatItOverrode() {
        Reply refused = campaign.command("{type: 'CastSpell', caster: 'ilsa', spell: 'shape-flame'}")
                .expect(422);
        Reply pushed = campaign.command(
                        "{type: 'CastSpell', caster: 'ilsa', spell: 'shape-flame', override: 'A ring stores it'}")
                .expect(201);

        assertThat(refused.at("/overridable").asBoolean()).isTrue();
        assertThat(pushed.at("/overrides/0/rule")).isEqualTo(refused.at("/rule"));
        assertThat(pushed.at("/summary").asText()).contains("A ring stores it");
    }

    @Test
    void aDryRunShowsTheEntryAndRecordsNothing() {
        Reply preview = campaign.post("/commands?dryRun=true", SPEND).expect(200);

        assertThat(campaign.newest()).isEqualTo(3);
        assertThat(preview.at("/today/casters/0/after/purse").asInt()).isEqualTo(2_900);
        assertThat(campaign.with("If-Match", preview.header("ETag"))
                        .command(SPEND)
                        .expect(201)
                        .at("/events"))
                .isEqualTo(preview.at("/events"));
    }

    @Test
    void aDryRunRollsNoDieAndRefusesAsTheCommandWould() {
        campaign.play(
                "{type: 'BeginResearch', research: 'r', caster: 'ilsa', spell: 'slumber'}\n{type: 'AdvanceClock', days: 5}");
        Reply preview = campaign.post("/commands?dryRun=true", "{type: 'RollAttempt', research: 'r'}")
                .expect(200);

        assertThat(preview.at("/needsRoll").asInt()).isEqualTo(20);
        assertThat(preview.text()).doesNotContain("DieRolled");
        campaign.post("/commands?dryRun=true", "{type: 'SpendMoney', caster: 'ilsa', amount: 2001}")
                .problem(422, "insufficient-funds");
    }

    @Test
    void aRetryGetsTheFirstReplyHoweverItsBodyIsLaidOutAndWhateverCameSince() {
        TestCampaign once = campaign.with("Idempotency-Key", "k");
        Reply first = once.command(SPEND).expect(201);
        campaign.play("{type: 'Undo'}\n{type: 'RenameCaster', caster: 'ilsa', name: 'Isolde'}");

        assertThat(once.command("{amount: 100, caster: 'ilsa', type: 'SpendMoney'}")
                        .expect(201)
                        .json())
                .isEqualTo(first.json());
        assertThat(campaign.newest()).isEqualTo(6);
    }

    @Test
    void aKeyIsForOneBody() {
        TestCampaign once = campaign.with("Idempotency-Key", "k");
        once.command(SPEND).expect(201);

        assertThat(once.command(SPEND.replace("100", "101")).problem(422, "idempotency-key-reused"))
                .contains("entry 4");
    }

    @Test
    void aKeyBelongsToOneAuthorAndOneCampaign() {
        campaign.with("Idempotency-Key", "k").command(SPEND).expect(201);

        assertThat(campaign.as("gm")
                        .with("Idempotency-Key", "k")
                        .command(SPEND)
                        .at("/entry")
                        .asInt())
                .isEqualTo(5);
        TestCampaign.withIlsa()
                .with("Idempotency-Key", "k")
                .command("{type: 'BeginDay'}")
                .expect(201);
    }

    @Test
    void neitherARefusalNorADryRunUsesUpAKey() {
        TestCampaign once = campaign.with("Idempotency-Key", "k");
        once.command(SPEND.replace("100", "9000")).expect(422);
        once.post("/commands?dryRun=true", "{type: 'BeginDay'}").expect(200);

        once.command(SPEND).expect(201);
    }

    @Test
    void aPlayersUndoCanBeRetried() {
        TestCampaign player = campaign.as("player", "ilsa");
        player.command(SPEND).expect(201);
        TestCampaign once = player.with("Idempotency-Key", "k");

        assertThat(once.command("{type: 'Undo'}").expect(201).json())
                .isEqualTo(once.command("{type: 'Undo'}").expect(201).json());
    }

    @Test
    void ifMatchRefusesOncePlayHasMovedOnButNotARetry() {
        TestCampaign atThree = campaign.with("If-Match", "\"3\"");
        atThree.with("Idempotency-Key", "k").command(SPEND).expect(201);

        assertThat(atThree.command(SPEND).problem(412, "play-has-moved-on")).contains("4");
        assertThat(atThree.with("Idempotency-Key", "k")
                        .command(SPEND)
                        .expect(201)
                        .at("/entry")
                        .asInt())
                .isEqualTo(4);
    }

    @Test
    void aBadHeaderIsNamed() {
        assertThat(campaign.with("If-Match", "\"newest\"").command(SPEND).problem(400, "invalid-field"))
                .contains("If-Match");
        assertThat(campaign.with("Idempotency-Key", "k".repeat(256))
                        .command(SPEND)
                        .problem(400, "invalid-field"))
                .contains("Idempotency-Key");
        assertThat(campaign.newest()).isEqualTo(3);
    }

    @Test
    void ofCommandsSentAtOnceOnlyThoseThatThePurseCoversAreRecorded() {
        List<Reply> replies = atOnce(() -> campaign.command("{type: 'SpendMoney', caster: 'ilsa', amount: 700}"));

        assertThat(replies)
                .filteredOn(reply -> reply.status() == 201)
                .extracting(reply -> reply.at("/entry").asInt())
                .containsExactlyInAnyOrder(4, 5, 6, 7);
        assertThat(replies).filteredOn(reply -> reply.status() == 422).hasSize(4);
        assertThat(campaign.purseOf("ilsa")).isEqualTo(200);
    }

    @Test
    void retriesSentAtOnceMakeOneEntry() {
        assertThat(atOnce(() -> campaign.with("Idempotency-Key", "k").command(SPEND)))
                .extracting(reply -> reply.at("/entry").asInt())
                .containsOnly(4);
    }

    private static List<Reply> atOnce(Supplier<Reply> request) {
        List<CompletableFuture<Reply>> sent = Stream.generate(
                        () -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
                .limit(8)
                .toList();
        return sent.stream().map(CompletableFuture::join).toList();
    }
}
