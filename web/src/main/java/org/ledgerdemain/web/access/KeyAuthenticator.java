package org.ledgerdemain.web.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;

/**
 * Looks keys up, and slows an address that keeps trying new bad ones. A key that has been seen before is no guess,
 * so neither a revoked phone nor a guesser behind the same proxy holds up the table.
 */
@Singleton
public final class KeyAuthenticator {
    private static final RefusalType GUESSING =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "too-many-bad-keys", "Too many bad keys");
    private static final int REMEMBERED = 100_000;
    private static final Duration BETWEEN_GUESSES = Duration.ofSeconds(1);
    private static final int LONGEST_QUEUE = 5;

    private final Keys keys;
    private final Cache<String, Boolean> seen =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();
    private final Cache<InetAddress, Guesses> guesses = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();

    KeyAuthenticator(Keys keys) {
        this.keys = keys;
    }

    public Optional<Bearer> bearerOf(HttpRequest<?> request, String key) {
        String hash = Hashes.of(key);
        if (seen.getIfPresent(hash) != null) {
            return keys.bearerOf(key);
        }
        Guesses from = guesses.get(request.getRemoteAddress().getAddress(), address -> new Guesses());
        LockSupport.parkNanos(from.takeTurn());
        Optional<Bearer> bearer = keys.bearerOf(key);
        seen.put(hash, true);
        if (bearer.isEmpty()) {
            from.bad.incrementAndGet();
        }
        return bearer;
    }

    private static final class Guesses {
        private final AtomicInteger bad = new AtomicInteger();
        private long lastTurn = System.nanoTime();

        /** How long this guess must wait, in nanoseconds. */
        synchronized long takeTurn() {
            long now = System.nanoTime();
            long wait = bad.get() < Limits.BAD_KEYS ? 0 : Math.max(0, lastTurn - now) + BETWEEN_GUESSES.toNanos();
            if (wait > BETWEEN_GUESSES.multipliedBy(LONGEST_QUEUE).toNanos()) {
                throw GUESSING.because("Many bad keys have come from this address. Wait a minute, and try again.")
                        .raise();
            }
            lastTurn = now + wait;
            return wait;
        }
    }
}
