package org.ledgerdemain.web.pages.outbox;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.web.access.AuthFilter;

/** Turns away a tap that is no longer what its player means: an attempt that the network held up, or one that was made under another key. */
@ServerFilter("/c/**")
@Order(Ordered.LOWEST_PRECEDENCE)
final class TapFilter {
    private static final RefusalType OVERTAKEN =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "attempt-overtaken", "A later attempt came first");
    private static final RefusalType UNDER_WAY =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "attempt-under-way", "An earlier attempt is under way");
    private static final Pattern ATTEMPT = Pattern.compile("(\\p{XDigit}{32})\\.(\\d{1,15})");
    private static final String HEADER = "Tap-Attempt";
    private static final int DEVICES = 10_000;

    private final Cache<String, Long> latestAttempts =
            Caffeine.newBuilder().maximumSize(DEVICES).build();

    /** The tap of each attempt that is being answered. One whose body never comes must not hold up a cancel for long. */
    private final Cache<String, String> underWay =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    @RequestFilter
    void admit(HttpRequest<?> request) {
        Matcher attempt =
                ATTEMPT.matcher(requireNonNullElse(request.getHeaders().get(HEADER), ""));
        if (!attempt.matches() || AuthFilter.campaignOf(request).isEmpty()) {
            return;
        }
        underWay.put(attempt.group(), requireNonNullElse(request.getHeaders().get(Tap.ID), ""));
        // The device has since sent it again, or cancelled it, and may have gone on to later taps.
        long number = Long.parseLong(attempt.group(2));
        if (latestAttempts.asMap().merge(attempt.group(1), number, Math::max) > number) {
            throw OVERTAKEN
                    .because("This device has sent something since. Nothing was recorded; send it again.")
                    .raise();
        }
        String by = request.getHeaders().get("Tap-By");
        if (by != null && !by.equals(AuthFilter.bearerOf(request).author().id())) {
            throw Refusal.NOT_ALLOWED
                    .because(
                            "This was tapped under another key than the one that this device holds now. See in the journal whether it arrived, and tap it again if not.")
                    .raise();
        }
    }

    @ResponseFilter
    void leave(HttpRequest<?> request) {
        request.getHeaders().findFirst(HEADER).ifPresent(underWay::invalidate);
    }

    /** An earlier attempt that has got past this filter may yet record the tap. */
    void requireNoOtherAttempt(HttpRequest<?> request, Tap tap) {
        if (underWay.asMap().entrySet().stream()
                .anyMatch(it -> it.getValue().equals(tap.id())
                        && !it.getKey().equals(request.getHeaders().get(HEADER)))) {
            throw UNDER_WAY
                    .because("The ledger is still at work on this tap. Ask again in a second.")
                    .raise();
        }
    }
}
