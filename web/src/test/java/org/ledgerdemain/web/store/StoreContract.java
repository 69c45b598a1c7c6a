package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** What holds on every database. Requests take turns among all the services that share it. */
abstract class StoreContract implements ArchiveContract {

    /** The campaign as the nth request meets it. */
    @Override
    public TestCampaign via(int n, TestCampaign campaign) {
        return new TestCampaign(
                campaign.id(), services().get(n % services().size()).owner());
    }

    /** Three entries: a level-1 mage, and so one slot, with 100 sp. */
    @Override
    public TestCampaign novice() {
        var campaign =
                new TestCampaign(TestCampaign.unusedId(), services().get(0).owner());
        campaign.client().startCampaign(campaign.id(), TestCampaign.GOBLINS);
        campaign.play("""
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa 魔', class: 'mage', level: 1, purse: 100}
                {type: 'LearnFreeSpell', caster: 'ilsa', spell: 'slumber'}
                """);
        return campaign;
    }

    @Test
    void ofFiftyRequestsForTheLastSlotOneWins() {
        TestCampaign campaign = novice();
        campaign.play("{type: 'MemorizeSpells', caster: 'ilsa', spells: ['slumber']}");

        List<Reply> replies =
                Crowd.of(n -> via(n, campaign).command("{type: 'CastSpell', caster: 'ilsa', spell: 'slumber'}"));

        assertThat(Crowd.outcomes(replies)).isEqualTo(Map.of("recorded", 1L, "no-slot-left", 49L));
    }

    @Test
    void ofFiftyRequestsForTheLastCoinsOneWins() {
        TestCampaign campaign = novice();

        List<Reply> replies =
                Crowd.of(n -> via(n, campaign).command("{type: 'SpendMoney', caster: 'ilsa', amount: 60}"));

        assertThat(Crowd.outcomes(replies)).isEqualTo(Map.of("recorded", 1L, "insufficient-funds", 49L));
        assertThat(via(1, campaign).purseOf("ilsa")).isEqualTo(40);
    }

    @Test
    void fiftyRequestsWithOneKeyMakeOneEntry() {
        TestCampaign campaign = novice();

        List<Reply> replies = Crowd.of(n -> via(n, campaign)
                .with("Idempotency-Key", "one")
                .command("{type: 'ReceiveMoney', caster: 'ilsa', amount: 7}")
                .expect(201));

        assertThat(replies.stream().map(Reply::text).distinct()).hasSize(1);
        assertThat(campaign.newest()).isEqualTo(4);
    }

    @Test
    void commandsAndReadsThatRaceACorrectionFallIntoOneOrderWhichVerifies() {
        TestCampaign campaign = novice();
        campaign.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 1000}");

        List<Reply> replies = Crowd.of(n -> {
            via(n + 1, campaign).get("/casters/ilsa/statement").expect(200);
            return via(n, campaign)
                    .command(
                            n == 25
                                    ? "{type: 'CorrectEntry', entry: 4, reason: 'Less', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 400}}"
                                    : "{type: 'SpendMoney', caster: 'ilsa', amount: 10}")
                    .expect(201);
        });

        assertThat(replies.stream().map(reply -> reply.at("/entry").asInt()).sorted())
                .isEqualTo(IntStream.rangeClosed(5, 54).boxed().toList());
        assertThat(via(1, campaign).purseOf("ilsa")).isEqualTo(100 + 400 - 49 * 10);
        assertThat(campaign.get("/verify").at("/sound").asBoolean()).isTrue();
    }

    @Test
    void anExportComesInWithItsHashesOrNotAtAll() {
        String export = TestCampaign.existing("copper-hills").get("/export").text();
        var copy = new TestCampaign(TestCampaign.unusedId(), services().get(0).owner());
        String route = "/api/v1/campaigns/import?campaign=" + copy.id();

        copy.client().post(route, export.substring(0, export.length() - 40)).expect(400);
        via(1, copy).get("").expect(404);
        copy.client().post(route, export).expect(201);

        assertThat(via(1, copy).get("/export").text().lines().skip(1))
                .isEqualTo(export.lines().skip(1).toList());
        assertThat(via(1, copy).get("/casters").text())
                .isEqualTo(TestCampaign.existing("copper-hills").get("/casters").text());
    }

    @Test
    void aWithdrawalThatRacesAnApprovalSettlesItOneWay() {
        TestCampaign campaign = novice();
        campaign.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
        TestCampaign player = via(1, campaign).as("player", "ilsa");
        for (int round = 0; round < 30; round++) {
            int before = campaign.newest();
            String path = "/proposals/"
                    + player.post(
                                    "/proposals",
                                    "{commands: [{type: 'Borrow', debtor: 'ilsa', creditor: 'guild', amount: 5}]}")
                            .expect(201)
                            .at("/id")
                            .asText();

            CompletableFuture<Reply> approval =
                    CompletableFuture.supplyAsync(() -> campaign.post(path + "/approve", "{}"));
            int withdrawal = player.post(path + "/withdraw", "{}").status();

            assertThat(List.of(
                            approval.join().status(),
                            withdrawal,
                            campaign.newest() - before,
                            player.get(path).at("/status").asText()))
                    .isIn(List.of(200, 409, 1, "approved"), List.of(409, 200, 0, "withdrawn"));
        }
    }

    @Test
    void noEntryComesBetweenThoseOfOneArray() {
        TestCampaign campaign = novice();
        String pair =
                "[{type: 'ReceiveMoney', caster: 'ilsa', amount: 9}, {type: 'SpendMoney', caster: 'ilsa', amount: 9}]";
        int before = campaign.newest();

        IntStream.range(0, 2)
                .mapToObj(process -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 15)
                                .forEach(n ->
                                        via(process, campaign).command(pair).expect(201)),
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(campaign.get("/entries?after=" + before)
                        .at("/items")
                        .valueStream()
                        .map(entry -> entry.at("/command/type").asText()))
                .isEqualTo(Collections.nCopies(30, List.of("ReceiveMoney", "SpendMoney")).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void aKeyAndItsProposalHoldEverywhereUntilItIsRevoked() {
        TestCampaign campaign = novice();
        campaign.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
        Reply issued = campaign.post("/keys", "{name: 'Mara', role: 'player', casters: ['ilsa']}")
                .expect(201);
        Client player = via(1, campaign).client().withKey(issued.at("/key").asText());

        player.post("/c/" + campaign.id() + "/do/Borrow", "debtor=ilsa&creditor=guild&amount=4321")
                .expect(303);
        assertThat(campaign.client().get("/c/" + campaign.id()).text()).contains("4321");

        campaign.client()
                .delete(campaign.path() + "/keys/" + issued.at("/id").asText())
                .expect(204);
        player.get(campaign.path()).expect(401);
    }
}
