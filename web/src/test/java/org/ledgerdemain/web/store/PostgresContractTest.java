package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Two services on one database. */
@Tag("slow")
class PostgresContractTest extends StoreContract {
    private static final List<TestService> SERVICES = new ArrayList<>();

    @BeforeAll
    static void start() {
        String database = PostgresServer.shared().newDatabase();
        SERVICES.add(TestService.on(database));
        SERVICES.add(TestService.on(database));
    }

    @AfterAll
    static void stop() {
        SERVICES.forEach(TestService::close);
    }

    @Override
    public List<TestService> services() {
        return SERVICES;
    }

    @Test
    void aLostDatabaseAcknowledgesNothingAndTheServiceRecoversWithIt() {
        TestCampaign campaign = novice().with("Idempotency-Key", "while-away");
        String treasure = "{type: 'ReceiveMoney', caster: 'ilsa', amount: 7}";

        PostgresServer.shared().crash();
        try {
            campaign.command(treasure).problem(503, "store-unavailable");
            campaign.client().get("/health/readiness").expect(503);
            campaign.client().get("/health/liveness").expect(200);
        } finally {
            PostgresServer.shared().start();
        }

        for (TestService service : SERVICES) {
            assertThat(IntStream.range(0, 20)
                            .anyMatch(again ->
                                    service.owner().get(campaign.path()).status() == 200))
                    .isTrue();
        }
        assertThat(campaign.command(treasure).expect(201).at("/entry").asInt()).isEqualTo(4);
        assertThat(campaign.purseOf("ilsa")).isEqualTo(107);
    }

    /** A trigger holds one campaign's commit back, while another campaign's later entries are stored, read and delivered. */
    @Test
    void aTransactionThatCommitsLateIsNotSkipped() throws IOException {
        TestCampaign slow = novice();
        TestCampaign quick = novice();
        String treasure = "{type: 'ReceiveMoney', caster: 'ilsa', amount: 7}";
        try (var receiver = new Receiver();
                Handle sql = SERVICES.get(0).bean(Database.class).jdbi().open()) {
            Stream.of(slow, quick)
                    .forEach(it -> it.post("/webhooks", "{url: '%s'}".formatted(receiver.url("/" + it.id())))
                            .expect(201));
            sql.execute(
                    "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END'");
            sql.execute(
                    "CREATE CONSTRAINT TRIGGER dawdling AFTER INSERT ON domain_event INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.campaign = '%s') EXECUTE FUNCTION dawdle()"
                            .formatted(slow.id()));
            sql.execute("SELECT pg_advisory_lock(7)");
            CompletableFuture<Reply> late = CompletableFuture.supplyAsync(() -> slow.play(treasure));
            await().pollInSameThread()
                    .until(() -> sql.select("SELECT count(*) FROM pg_locks WHERE objid = 7 AND NOT granted")
                                    .mapTo(int.class)
                                    .one()
                            == 1);

            IntStream.range(0, 5).forEach(n -> via(n, quick).play(treasure));
            await().until(() -> receiver.requests.size() == 5);
            assertThat(via(1, slow).purseOf("ilsa")).isEqualTo(100);
            sql.execute("SELECT pg_advisory_unlock(7)");

            late.join();
            assertThat(via(1, slow).purseOf("ilsa")).isEqualTo(107);
            await().until(() -> receiver.requests.size() == 6);
            assertThat(receiver.requests.get(5).uri().getPath()).isEqualTo("/" + slow.id());
        }
    }
}
