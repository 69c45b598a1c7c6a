package org.ledgerdemain.web.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The requests that a browser makes for a page of another origin. */
class CrossOriginTest {
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";
    private static final String ALLOW_CREDENTIALS = "Access-Control-Allow-Credentials";
    private static final String DAWN = "{type: 'BeginDay'}";

    private final TestCampaign campaign = TestCampaign.withIlsa();
    private final Client page = TestService.shared()
            .stranger()
            .with("Origin", "https://overlay.example")
            .with("Sec-Fetch-Site", "cross-site");

    @Test
    void thePreflightNeedsNoKeyAndAllowsNoCookie() {
        Reply reply = preflight(campaign.path() + "/commands").expect(204);

        assertThat(reply.header(ALLOW_ORIGIN)).isEqualTo("*");
        assertThat(reply.header("Access-Control-Allow-Methods")).contains("POST", "PUT", "DELETE");
        assertThat(reply.header("Access-Control-Allow-Headers"))
                .contains("Authorization", "Content-Type", "Idempotency-Key", "If-Match", "Last-Event-ID");
        assertThat(reply.header(ALLOW_CREDENTIALS)).isEmpty();
    }

    /** A page from a file, as overlays often are, has the origin "null". */
    @ParameterizedTest
    @ValueSource(strings = {"https://overlay.example", "null"})
    void withABearerKeyItReadsWritesAndSeesRefusals(String origin) {
        Client keyed = page.with("Origin", origin).withKey(TestService.OWNER_KEY);

        assertThat(List.of(
                        keyed.get(campaign.path()).expect(200),
                        keyed.command(campaign.id(), DAWN).expect(201),
                        keyed.command(campaign.id(), "{type: 'Nonsense'}").expect(400),
                        keyed.get("/api/v1/nothing").expect(404),
                        keyed.withKey("wrong").get(campaign.path()).expect(401)))
                .allSatisfy(reply -> {
                    assertThat(reply.header(ALLOW_ORIGIN)).isEqualTo("*");
                    assertThat(reply.header("Access-Control-Expose-Headers")).contains("ETag", "Retry-After");
                    assertThat(reply.header(ALLOW_CREDENTIALS)).isEmpty();
                });
    }

    @Test
    void withACookieItCanNeitherReadNorWrite() {
        String cookie = TestService.shared()
                .stranger()
                .get("/sign-in?key=" + TestService.OWNER_KEY)
                .header("Set-Cookie");
        Client signedIn = page.with("Cookie", cookie.substring(0, cookie.indexOf(';')));

        assertThat(signedIn.get(campaign.path()).header(ALLOW_ORIGIN)).isEmpty();
        signedIn.command(campaign.id(), DAWN).problem(403, "other-origin");
        signedIn.with("Authorization", "Basic eDp5")
                .command(campaign.id(), DAWN)
                .problem(403, "other-origin");
        signedIn.withKey("wrong").command(campaign.id(), DAWN).problem(401, "key-needed");
        assertThat(campaign.newest()).isEqualTo(3);
    }

    @Test
    void thePagesStayClosedToIt() {
        Client keyed = page.withKey(TestService.OWNER_KEY);

        assertThat(preflight("/sign-out").header(ALLOW_ORIGIN)).isEmpty();
        assertThat(keyed.get("/c/" + campaign.id()).header(ALLOW_ORIGIN)).isEmpty();
        keyed.post("/sign-out", "").expect(403);
    }

    private Reply preflight(String path) {
        return page.with("Access-Control-Request-Method", "POST")
                .with("Access-Control-Request-Headers", "authorization,content-type,idempotency-key")
                .send("OPTIONS", path, BodyPublishers.noBody());
    }
}
