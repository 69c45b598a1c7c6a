package org.ledgerdemain.projections.simulation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;

/** Fails at random, before or after it has taken note of an entry. */
final class FlakySubscriber implements Subscriber {
    private static final double FAILURE_RATE = 0.02;

    private final SplittableRandom random;
    private final List<String> hashes = new ArrayList<>();
    private int failures;

    FlakySubscriber(SplittableRandom random) {
        this.random = random;
    }

    @Override
    public String name() {
        return "flaky";
    }

    @Override
    public Role role() {
        return Role.GM;
    }

    @Override
    public From from() {
        return From.START;
    }

    @Override
    public synchronized void onEntry(Notice notice) throws IOException {
        failAtRandom();
        // Delivery is at least once, so the same entry may come twice running.
        if (!lastHeard().equals(notice.hash())) {
            hashes.add(notice.hash());
        }
        failAtRandom();
    }

    synchronized List<String> heard() {
        return List.copyOf(hashes);
    }

    synchronized String lastHeard() {
        return hashes.isEmpty() ? "" : hashes.get(hashes.size() - 1);
    }

    synchronized int failures() {
        return failures;
    }

    private void failAtRandom() throws IOException {
        if (random.nextDouble() < FAILURE_RATE) {
            failures++;
            throw new IOException("Not now");
        }
    }
}
