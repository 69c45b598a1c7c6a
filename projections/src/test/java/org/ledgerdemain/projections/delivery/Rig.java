package org.ledgerdemain.projections.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.Service;

/** One campaign on a real database, with an engine that a test can stop and start. Entry 2 adds Ilsa. */
final class Rig implements AutoCloseable {
    private static final DeliveryTimings BRISK = new DeliveryTimings(
            Duration.ofMillis(10), Duration.ofMillis(50), Duration.ofMillis(500), Duration.ofSeconds(1));

    final Service service;
    final Played campaign;
    private final ChangeNotifier notifier;
    private Deliveries engine;

    Rig(Path folder) {
        service = Service.inFolder(folder);
        notifier = new ChangeNotifier(service.ledger, service.database.peers());
        campaign = service.start("goblins-and-greatswords");
        engine = new Deliveries(service.database, service.ledger, notifier, BRISK, false);
        play("{'type': 'AddCaster', 'caster': 'ilsa', 'name': 'Ilsa', 'class': 'mage', 'level': 5, 'purse': 100}");
    }

    static ConditionFactory soon() {
        return await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofMinutes(1));
    }

    void restartWith(Subscriber... installed) {
        engine.close();
        engine = new Deliveries(service.database, service.ledger, notifier, BRISK, false);
        engine.start(List.of(installed), List.of());
    }

    Subscribers controls() {
        return engine.subscribers();
    }

    SubscriberView view(String id) {
        return controls().get(campaign.id(), id);
    }

    void awaitCaughtUp(String id) {
        soon().untilAsserted(() -> assertThat(view(id).lag()).isZero());
    }

    void play(String command) {
        Json json = service.ledger.json();
        JsonNode body = json.read(command.replace('\'', '"').getBytes(UTF_8), JsonNode.class);
        service.submit(Submission.of(
                campaign.id(), Table.GM, json.readInstruction(body, service.ledger.gameOf(campaign.id()))));
    }

    void pay(int amount) {
        play("{'type': 'ReceiveMoney', 'caster': 'ilsa', 'amount': %d}".formatted(amount));
    }

    @Override
    public void close() {
        engine.close();
        service.close();
    }
}
