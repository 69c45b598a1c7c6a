package org.ledgerdemain.web.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.cookie.Cookie;
import io.micronaut.http.cookie.SameSite;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.Ids;

/** A browser keeps the owner's key, and one for each campaign that it has joined. It sends a host's cookies to every port, so each name ends in the port that set it. */
public final class KeyCookies {
    private static final String OWNER = "ledgerdemain";
    /** The longest that browsers allow. */
    private static final Duration KEPT = Duration.ofDays(400);

    private KeyCookies() {}

    public static Cookie keeping(HttpRequest<?> request, Bearer bearer, String key, boolean secure) {
        CampaignId campaign = bearer.campaign();
        return cookie((campaign == null ? OWNER : nameFor(campaign)) + portOf(request), URLEncoder.encode(key, UTF_8))
                .secure(secure)
                .maxAge(KEPT);
    }

    public static List<Cookie> forgettingAll(HttpRequest<?> request) {
        return ours(request)
                .map(cookie -> cookie(cookie.getName(), "").maxAge(0))
                .toList();
    }

    /** Leaves those of another service on the same host. */
    public static Stream<Cookie> forgettingThisService(HttpRequest<?> request) {
        return forgettingAll(request).stream().filter(cookie -> cookie.getName().endsWith(portOf(request)));
    }

    /** Another port's keys come last, for a service that has moved. The campaign's own key comes first, so that the owner can look through a player's eyes. With no campaign, the owner's does. */
    public static List<String> keysFor(HttpRequest<?> request, Optional<CampaignId> campaign) {
        String first = campaign.map(KeyCookies::nameFor).orElse(OWNER);
        return ours(request)
                .filter(cookie -> campaign.isEmpty() || List.of(first, OWNER).contains(stemOf(cookie)))
                .filter(cookie -> cookie.getValue().matches("([^%]|%\\p{XDigit}{2})++"))
                .sorted(Comparator.comparing(
                                (Cookie cookie) -> !cookie.getName().endsWith(portOf(request)))
                        .thenComparing(cookie -> !stemOf(cookie).equals(first))
                        .thenComparing(Cookie::getName))
                .map(cookie -> URLDecoder.decode(cookie.getValue(), UTF_8))
                .toList();
    }

    private static Stream<Cookie> ours(HttpRequest<?> request) {
        return request.getCookies().getAll().stream()
                .filter(cookie -> stemOf(cookie).matches(OWNER + "(\\." + Ids.SHAPE + ")?"));
    }

    private static String portOf(HttpRequest<?> request) {
        return "_" + request.getServerAddress().getPort();
    }

    private static String stemOf(Cookie cookie) {
        return cookie.getName().replaceFirst("_\\d+$", "");
    }

    private static String nameFor(CampaignId campaign) {
        return OWNER + "." + campaign.value();
    }

    private static Cookie cookie(String name, String value) {
        return Cookie.of(name, value).path("/").httpOnly(true).sameSite(SameSite.Lax);
    }
}
