package org.ledgerdemain.web.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class BrowserSecurityFilterTest {
    private final TestService service = TestService.shared();

    @Test
    void everyKindOfReplySaysThatItIsTheServicesOwn() {
        TestCampaign campaign = TestCampaign.withIlsa();
        Client owner = campaign.client();

        assertThat(List.of(
                        campaign.get("").expect(200),
                        campaign.get("/export").expect(200),
                        campaign.command("{type: 'Nonsense'}").expect(400),
                        owner.get("/c/" + campaign.id()).expect(200),
                        owner.get("/assets/htmx.min.js").expect(200),
                        owner.get("/no-such-page").expect(404),
                        owner.delete("/health").expect(405),
                        owner.get("/" + "a".repeat(10_000)).expect(413),
                        owner.with("X-Long", "a".repeat(20_000)).get("/").expect(413),
                        owner.post(campaign.path() + "/commands", " ".repeat(Limits.BODY_BYTES + 1))
                                .expect(413),
                        service.stranger().get(campaign.path()).expect(401),
                        service.stranger()
                                .get("/sign-in?key=" + TestService.OWNER_KEY)
                                .expect(303),
                        service.stranger()
                                .with("Origin", "https://elsewhere.example")
                                .post("/sign-out", "")
                                .expect(403)))
                .extracting(reply -> reply.header("Ledgerdemain"))
                .containsOnly("1");
    }

    @Test
    void pagesMayHaveAServiceWorkerAndAManifestOfOurOwn() {
        assertThat(service.stranger().get("/sign-in").header("Content-Security-Policy"))
                .contains("worker-src 'self';", "manifest-src 'self';");
    }
}
