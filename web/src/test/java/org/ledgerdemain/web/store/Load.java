package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.TestCampaign;

/** Play of every kind against one campaign until the service dies, with a note of all that it acknowledged. */
final class Load {
    private static final int WRITERS = 4;

    /** A command under its idempotency key, which is its note too. */
    record Sent(String key, String command) {}

    final String campaign;
    final Map<Sent, JsonNode> acknowledged = new ConcurrentHashMap<>();
    final Set<Sent> unanswered = ConcurrentHashMap.newKeySet();
    /** The id of each copy that was sent, and whether its import was acknowledged. */
    final Map<String, Boolean> imports = new ConcurrentHashMap<>();

    final String export;

    private final Client owner;
    private final CountDownLatch underWay = new CountDownLatch(3 * WRITERS);
    private final List<CompletableFuture<Void>> running = new ArrayList<>();

    Load(Client owner, String campaign) {
        this.owner = owner;
        this.campaign = campaign;
        owner.startCampaign(campaign, TestCampaign.GOBLINS);
        owner.play(campaign, """
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 5}
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 1}
                """);
        this.export = owner.get(Client.path(campaign) + "/export").expect(200).text();
    }

    /** Returns once some commands have been acknowledged. */
    void begin() throws InterruptedException {
        IntStream.range(0, WRITERS).forEach(writer -> repeat(n -> write(writer + "-" + n, writer == 0 && n % 2 == 1)));
        repeat(n -> owner.post(Client.path(campaign) + "/rebuild", "").expect(204));
        repeat(n -> {
            String copy = campaign + "-copy-" + n;
            imports.put(copy, false);
            owner.post("/api/v1/campaigns/import?campaign=" + copy, export).expect(201);
            imports.put(copy, true);
        });
        assertThat(underWay.await(1, TimeUnit.MINUTES)).isTrue();
    }

    void awaitEnd() {
        running.forEach(CompletableFuture::join);
    }

    private void write(String key, boolean corrects) {
        var sent = new Sent(
                key,
                corrects
                        ? "{type: 'CorrectEntry', entry: 3, reason: 'Recounted', note: '%s', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 1, note: 'as %1$s'}}"
                                .formatted(key)
                        : "{type: 'ReceiveMoney', caster: 'ilsa', amount: 1, note: '%s'}".formatted(key));
        unanswered.add(sent);
        acknowledged.put(
                sent,
                owner.with("Idempotency-Key", key)
                        .command(campaign, sent.command())
                        .expect(201)
                        .json());
        unanswered.remove(sent);
        underWay.countDown();
    }

    private void repeat(IntConsumer request) {
        running.add(CompletableFuture.runAsync(
                () -> {
                    try {
                        IntStream.iterate(0, n -> n + 1).forEach(request);
                    } catch (UncheckedIOException theServiceIsGone) {
                        underWay.countDown();
                    }
                },
                work -> new Thread(work).start()));
    }
}
