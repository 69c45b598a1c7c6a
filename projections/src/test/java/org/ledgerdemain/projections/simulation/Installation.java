package org.ledgerdemain.projections.simulation;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.Service;
import org.ledgerdemain.projections.delivery.Deliveries;
import org.ledgerdemain.projections.delivery.DeliveryTimings;

/** The product over one database that can fail, with one subscriber. A restart keeps nothing but the database. */
final class Installation implements AutoCloseable {
    private static final Games GAMES = Games.installed();
    private static final Json JSON = new Json(GAMES);
    private static final DeliveryTimings BRISK = new DeliveryTimings(
            Duration.ofMillis(1), Duration.ofMillis(10), Duration.ofMinutes(1), Duration.ofMinutes(1));

    private final Database database;
    private final EntryTools tools;
    private final Subscriber subscriber;
    private Service service;
    private Deliveries deliveries;

    Installation(Saboteur saboteur, Dice dice, Subscriber subscriber) {
        this.database = SabotagedDriver.open(saboteur);
        this.tools = new EntryTools(GAMES, JSON, Clock.systemUTC(), dice);
        this.subscriber = subscriber;
        start();
    }

    Service service() {
        return service;
    }

    void restart() {
        stop();
        start();
    }

    @Override
    public void close() {
        stop();
        database.close();
    }

    private void start() {
        service = new Service(database, tools);
        deliveries = new Deliveries(
                database, service.ledger, new ChangeNotifier(service.ledger, database.peers()), BRISK, false);
        deliveries.start(List.of(subscriber), List.of());
    }

    private void stop() {
        deliveries.close();
        service.readModels.close();
    }
}
