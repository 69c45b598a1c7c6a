package org.ledgerdemain.web.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class MetricsTest {
    @Test
    void commandsRefusalsFlushesAndLagAreCounted() {
        TestCampaign campaign = TestCampaign.withIlsa();
        String before = scrape();

        campaign.play("{type: 'SpendMoney', caster: 'ilsa', amount: 1}");
        campaign.command("{type: 'SpendMoney', caster: 'ilsa', amount: 9000}").expect(422);
        campaign.client()
                .post("/c/" + campaign.id() + "/do/SpendMoney", "caster=ilsa&amount=9000")
                .expect(422);
        String after = scrape();

        assertThat(growth("ledgerdemain_commands_seconds_count", before, after)).isEqualTo(1);
        assertThat(growth("ledgerdemain_refusals_total{code=\"insufficient-funds\"}", before, after))
                .isEqualTo(2);
        assertThat(growth("ledgerdemain_flush_seconds_sum", before, after)).isPositive();
        assertThat(after).contains("ledgerdemain_lag_entries{of=\"read-models\"}", "jvm_memory_used_bytes");
    }

    @Test
    void aSubscriberThatIsBehindShowsAsLag() throws IOException {
        TestCampaign campaign = TestCampaign.withIlsa();
        try (var receiver = new Receiver(request -> Receiver.Response.of(503))) {
            campaign.post("/webhooks", "{url: '%s'}".formatted(receiver.url("/")))
                    .expect(201);
            campaign.play("{type: 'BeginDay'}\n{type: 'BeginDay'}");
            String behind = scrape();
            campaign.client().delete(campaign.path()).expect(204);

            assertThat(growth("ledgerdemain_lag_entries{of=\"subscribers\"}", scrape(), behind))
                    .isEqualTo(2);
        }
    }

    private static String scrape() {
        return TestService.shared().owner().get("/metrics").expect(200).text();
    }

    private static double growth(String meter, String before, String after) {
        return valueOf(meter, after) - valueOf(meter, before);
    }

    private static double valueOf(String meter, String scrape) {
        return scrape.lines()
                .filter(line -> line.startsWith(meter + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(meter.length())))
                .sum();
    }
}
