package org.ledgerdemain.web.requests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.TestCampaign;

class ForwardedHostResolverTest {
    private final TestCampaign campaign = TestCampaign.withIlsa();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X-Forwarded-Proto | https                     | https
            X-Forwarded-Proto | HTTPS                     | https
            X-Forwarded-Proto | https, http               | https
            X-Forwarded-Proto | http, https               | http
            X-Forwarded-Proto | gopher                    | http
            Forwarded         | for=192.0.2.1;proto=https | https
            """)
    void theForwardedProtocolCountsWithoutAForwardedHost(String header, String value, String scheme) {
        assertThat(campaign.with(header, value)
                        .get("/entries?limit=1")
                        .at("/next")
                        .asText())
                .startsWith(campaign.client().base().replace("http", scheme) + "/api/");
    }

    @Test
    void aForwardedHostCountsToo() {
        TestCampaign proxied =
                campaign.with("X-Forwarded-Proto", "https, http").with("X-Forwarded-Host", "ledger.example");

        assertThat(proxied.get("/entries?limit=1").at("/next").asText()).startsWith("https://ledger.example/api/");
    }
}
