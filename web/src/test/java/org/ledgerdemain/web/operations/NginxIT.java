package org.ledgerdemain.web.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Nginx;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The service behind nginx with TLS, set up as the manual says. */
@Tag("slow")
class NginxIT {
    private static final String SIGN_IN = "/sign-in?key=" + TestService.OWNER_KEY;

    private final TestCampaign campaign = TestCampaign.withIlsa();
    private Nginx nginx;
    private String signedIn;

    @BeforeEach
    void signIn() throws IOException {
        nginx = new Nginx(TestService.shared().base());
        signedIn = nginx.curl(SIGN_IN);
    }

    @AfterEach
    void stop() {
        if (nginx != null) {
            nginx.close();
        }
    }

    @Test
    void theCookieIsSecure() {
        assertThat(signedIn).containsPattern("(?i)set-cookie: .*; Secure").containsIgnoringCase("ledgerdemain: 1");
    }

    @Test
    void invitationsAndNextLinksLeadThroughTheProxy() {
        assertThat(nginx.curl(campaign.path() + "/entries?limit=1"))
                .contains("\"next\":\"" + nginx.base() + campaign.path() + "/entries?");
        assertThat(nginx.curl(
                        "/c/" + campaign.id() + "/keys", "-H", "Origin: " + nginx.base(), "-d", "name=Ann&role=viewer"))
                .contains(nginx.base() + "/sign-in?key=");
    }

    @Test
    void anEntryIsStreamedWithoutWaitingForMore() {
        Runnable play = () -> campaign.play("{type: 'BeginDay'}");

        assertThat(nginx.stream(campaign.path() + "/stream", play, "data: ?(.*)\n"))
                .contains("BeginDay");
    }

    @Test
    void theLimitsOnABodyAreTheServicesOwn(@TempDir Path folder) throws IOException {
        String padding = " ".repeat(Limits.BODY_BYTES);
        Path body = Files.writeString(
                folder.resolve("body"), campaign.get("/export").text().replace("}\n", padding + "}\n"));

        assertThat(nginx.curl(
                        "/api/v1/campaigns/import?campaign=" + TestCampaign.unusedId(), "--data-binary", "@" + body))
                .contains("\"entries\":3");
        assertThat(nginx.curl(campaign.path() + "/commands", "--data-binary", "@" + body))
                .contains("\"status\":413")
                .containsIgnoringCase("ledgerdemain: 1");
    }

    @Test
    void noKeyIsLoggedEvenWhileTheServiceIsDown() throws IOException {
        try (var down = new Receiver();
                var proxy = new Nginx(down.url(""))) {
            down.stop();

            assertThat(proxy.curl(SIGN_IN)).contains("502 Bad Gateway").doesNotContainIgnoringCase("ledgerdemain: 1");
            proxy.curl("/health");

            await().untilAsserted(() -> assertThat(proxy.logs()).contains("/health"));
            assertThat(proxy.logs()).doesNotContain(TestService.OWNER_KEY);
        }
    }
}
