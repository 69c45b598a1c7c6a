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

/** A browser keeps the owner's key, and one for each campaign that it has joined. */
public final class KeyCookies {
    private static final String OWNER = "ledgerdemain";
    /** The longest that browsers allow. */
    private static final Duration KEPT = Duration.ofDays(400);

    private KeyCookies() {}

    public static Cookie keeping(Bearer bearer, String key, boolean secure) {
        CampaignId campaign = bearer.campaign();
        return cookie(campaign == null ? OWNER : nameFor(campaign), URLEncoder.encode(key, UTF_8))
                .secure(secure)
                .maxAge(KEPT);
    }

    public static List<Cookie> forgettingAll(HttpRequest<?> request) {
        return ours(request)
                .map(cookie -> cookie(cookie.getName(), "").maxAge(0))
                .toList();
    }

    /** The campaign's own key comes first, so that the owner can look through a player's eyes. With no campaign, the owner's does. */
    public static List<String> keysFor(HttpRequest<?> request, Optional<CampaignId> campaign) {
        String first = campaign.map(KeyCookies::nameFor).orElse(OWNER);
        return ours(request)
                .filter(cookie -> campaign.isEmpty() || List.of(first, OWNER).contains(cookie.getName()))
                .filter(cookie -> cookie.getValue().matches("([^%]|%\\p{XDigit}{2})++"))
                .sorted(Comparator.comparing(
                                (Cookie cookie) -> !cookie.getName().equals(first))
                        .thenComparing(Cookie::getName))
                .map(cookie -> URLDecoder.decode(cookie.getValue(), UTF_8))
                .toList();
    }

    private static Stream<Cookie> ours(HttpRequest<?> request) {
        return request.getCookies().getAll().stream()
                .filter(cookie -> cookie.getName().matches(OWNER + "(\\." + Ids.SHAPE + ")?"));
    }

    private static String nameFor(CampaignId campaign) {
        return OWNER + "." + campaign.value();
    }

    private static Cookie cookie(String name, String value) {
        return Cookie.of(name, value).path("/").httpOnly(true).sameSite(SameSite.Lax);
    }
}
