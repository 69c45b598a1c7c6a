package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Two services on one database. */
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
    List<TestService> services() {
        return SERVICES;
    }

    @Test
    void aLostDatabaseAcknowledgesNothingAndTheServiceRecoversWithIt() {
        TestCampaign campaign = novice().with("Idempotency-Key", "while-away");
        String treasure = "{type: 'ReceiveMoney', caster: 'ilsa', amount: 7}";

        PostgresServer.shared().crash();
        try {
            campaign.command(treasure).problem(503, "store-unavailable");
            campaign.client().get("/health").expect(503);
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
}
