package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.subscribers.Gm.soon;

import io.micronaut.http.sse.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Names;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.StreamReader;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.SignalType;

@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamTest {
    private final TestService service = TestService.shared();
    private final Gm gm = Gm.ofNewCampaign(service.owner());

    @Test
    void fromNowEachMessageIsAnEntryWithItsNumberAsId() throws Exception {
        try (var stream = new StreamReader(gm.client(), gm.path("/stream"))) {
            Reply entry = gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 3, note: 'Zoë 🔥\\nsecond line'}");

            StreamReader.Message message = stream.nextEntry().orElseThrow();
            assertThat(message.id()).isEqualTo("3");
            assertThat(Reply.parse(message.data())).isEqualTo(entry.json());
        }
    }

    @Test
    void itResumesFromLastEventIdWhilePlayGoesOnWithNothingMissedOrRepeated() throws Exception {
        CompletableFuture<Void> play =
                CompletableFuture.runAsync(() -> IntStream.rangeClosed(3, 30).forEach(gm::pay));
        for (int last = 0; last < 30; last += 5) {
            try (var stream = new StreamReader(
                    gm.client().with("Last-Event-ID", String.valueOf(last)), gm.path("/stream?after=0"))) {
                for (int entry = last + 1; entry <= last + 5; entry++) {
                    assertThat(stream.nextId()).isEqualTo(String.valueOf(entry));
                }
            }
        }
        play.join();
    }

    @Test
    void aReaderWhoIsCutOffBeforeAnyEntryMissesNothing() throws Exception {
        StreamReader.Message first;
        try (var stream = new StreamReader(gm.client(), gm.path("/stream"))) {
            first = stream.next().orElseThrow();
        }
        assertThat(first).isEqualTo(new StreamReader.Message("2", null, "keep-alive"));
        gm.pay(3);

        try (var stream = new StreamReader(gm.client().with("Last-Event-ID", first.id()), gm.path("/stream"))) {
            assertThat(stream.nextId()).isEqualTo("3");
        }
    }

    @Test
    void aQuietStreamIsKeptAliveWithComments() throws Exception {
        try (var stream = new StreamReader(gm.client(), gm.path("/stream"))) {
            stream.next();
            for (int i = 0; i < 3; i++) {
                assertThat(stream.next()).contains(new StreamReader.Message(null, null, "keep-alive"));
            }
        }
    }

    /** The service has never read this campaign, and could not: it has no events. */
    @Test
    void aQuietStreamReplaysNothing() throws Exception {
        String campaign = TestCampaign.unusedId();
        Ledger ledger = service.service().ledger();
        ledger.campaigns().enrol(new CampaignId(campaign), 5, "unread");
        try (var stream = new StreamReader(service.owner(), Client.path(campaign) + "/stream")) {
            stream.next();
            for (int i = 0; i < 2; i++) {
                assertThat(stream.next()).contains(new StreamReader.Message(null, null, "keep-alive"));
            }
        } finally {
            ledger.delete(new CampaignId(campaign));
        }
    }

    @Test
    void aPlayerSeesNoSecretAndIsDroppedWithTheKey() throws Exception {
        Reply key = gm.post("/keys", "{name: 'Ann', role: 'player', casters: ['ilsa']}")
                .expect(201);
        try (var stream = new StreamReader(gm.client().withKey(key.at("/key").asText()), gm.path("/stream?after=2"))) {
            gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 777, secret: true}");
            gm.pay(4);
            assertThat(stream.nextId()).isEqualTo("4");

            gm.client().delete(gm.path("/keys/" + key.at("/id").asText())).expect(204);
            gm.pay(5);
            assertThat(stream.nextEntry()).isEmpty();
        }
    }

    @Test
    void aPlaceThatTheCampaignHasNotReachedIsRefused() {
        gm.client().with("Last-Event-ID", "3").get(gm.path("/stream")).problem(400, "invalid-field");
        gm.client().with("Last-Event-ID", "x").get(gm.path("/stream")).problem(400, "invalid-field");
        gm.client().get(Client.path("no-such-campaign") + "/stream").problem(404, "not-found");
        service.stranger().get(gm.path("/stream")).problem(401, "key-needed");
    }

    @Test
    void aKeyHasOnlySoManyStreamsAndClosingOneMakesRoom() throws Exception {
        Client viewer = gm.client().withKey(gm.client().issueKey(gm.campaign(), "viewer"));
        var open = new ArrayList<StreamReader>();
        try {
            while (open.size() < Limits.STREAMS_OF_A_KEY) {
                open.add(new StreamReader(viewer, gm.path("/stream")));
            }
            viewer.get(gm.path("/stream")).problem(429, "too-many-streams");
            open.remove(0).close();
            soon().untilAsserted(() -> open.add(new StreamReader(viewer, gm.path("/stream"))));
        } finally {
            for (StreamReader stream : open) {
                stream.close();
            }
        }
    }

    /** Below HTTP, since how much a socket takes before it stalls is the kernel's choice. */
    @Test
    void aReaderThatStallsIsDroppedOnceItHasFallenTooFarAndOneThatBeginsFarBackIsNot() throws Exception {
        Ledger ledger = service.service().ledger();
        var campaign = new CampaignId(gm.campaign());
        var source = new EntryStream.Source(
                ledger, service.service().keys(), service.bean(ChangeNotifier.class), Duration.ofMinutes(1));
        var firstHeard = new CountDownLatch(1);
        var end = new CompletableFuture<SignalType>();
        Flux.<Event<String>>create(sink -> new EntryStream(source, campaign, Bearer.OWNER, 2, sink).start())
                .subscribe(new BaseSubscriber<>() {
                    @Override
                    protected void hookOnSubscribe(Subscription subscription) {
                        request(1);
                    }

                    @Override
                    protected void hookOnNext(Event<String> keepAlive) {
                        firstHeard.countDown();
                    }

                    @Override
                    protected void hookFinally(SignalType how) {
                        end.complete(how);
                    }
                });
        firstHeard.await();

        Submission payment = Submission.of(
                campaign, Bearer.OWNER.author(), Instruction.of(new ReceiveMoney(Names.ILSA, Names.coins(1))));
        IntStream.range(0, Limits.STREAM_LAG).forEach(n -> ledger.submit(payment));
        assertThat(end).isNotDone();
        ledger.submit(payment);
        assertThat(end.get()).isEqualTo(SignalType.ON_COMPLETE);

        try (var stream = new StreamReader(gm.client(), gm.path("/stream?after=0"))) {
            for (int entry = 1; entry <= Limits.STREAM_LAG + 3; entry++) {
                assertThat(stream.nextId()).isEqualTo(String.valueOf(entry));
            }
        }
    }
}
