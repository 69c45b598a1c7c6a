package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.notifications.CoalescingTask;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.projections.delivery.Subscription.Cursor;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;
import org.ledgerdemain.projections.delivery.channels.WaitingProposal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Walks one subscription's cursor to the end of its campaign, a message at a time, and waits wherever one is not taken. */
final class SubscriptionWorker {
    private static final Logger LOG = LoggerFactory.getLogger(SubscriptionWorker.class);

    /** What all workers share. */
    record Dependencies(
            Ledger ledger,
            ChangeNotifier notifier,
            SubscriptionTable table,
            ProposalNotices notices,
            DeliveryTimings timings,
            ShutdownGuard shutdown) {}

    private final Dependencies shared;
    private final SubscriptionTable table;
    private final Subscription.Key key;
    private final Channel channel;
    private final CoalescingTask task;
    private final Runnable stopListening;

    /** The back-off is not stored, so a restart tries at once. */
    private final AtomicInteger failures = new AtomicInteger();

    private volatile Instant retryAt = Instant.EPOCH;

    SubscriptionWorker(Dependencies shared, Subscription.Key key, Channel channel) {
        this.shared = shared;
        this.table = shared.table();
        this.key = key;
        this.channel = channel;
        this.task = new CoalescingTask(() -> shared.shutdown().runUnlessBegun(this::round));
        this.stopListening = shared.notifier().listen(key.campaign(), task::request);
    }

    /** Forgets the back-off, and looks for work now. */
    void wake() {
        failures.set(0);
        retryAt = Instant.EPOCH;
        task.request();
    }

    void stop() {
        stopListening.run();
        task.cancelTimer();
    }

    boolean isFailing() {
        return failures.get() > 0;
    }

    Instant nextAttempt(Subscription subscription) {
        return Collections.max(List.of(retryAt, subscription.notBefore()));
    }

    Result test() {
        Result result = channel.test(key.campaign());
        if (result instanceof Result.Gone gone) {
            switchOff(gone.why());
        }
        return result instanceof Result.Rejected rejected ? Result.failed(rejected.why()) : result;
    }

    private void round() {
        try {
            boolean more = true;
            while (more) {
                more = due().map(this::serve).orElse(false);
            }
        } catch (RuntimeException e) {
            if (!shared.shutdown().hasBegun()) {
                task.requestIn(backOff());
                LOG.warn(
                        "Delivery to {} in campaign {} failed in the ledger itself",
                        key.id(),
                        key.campaign().value(),
                        e);
                table.noteError(
                        key, "The ledger could not read or note the next entry. The service's log has the cause.");
            }
        }
    }

    /** Nothing, if it may not be sent to now. If only a wait stands in the way, sets the timer for its end. */
    private Optional<Subscription> due() {
        if (shared.shutdown().hasBegun() || !table.database().peers().leads()) {
            return Optional.empty();
        }
        Optional<Subscription> active = table.find(key).filter(Subscription::isActive);
        Optional<Duration> wait = active.map(it -> Duration.between(Instant.now(), nextAttempt(it)))
                .filter(left -> !left.isNegative());
        wait.ifPresent(task::requestIn);
        return wait.isPresent() ? Optional.empty() : active;
    }

    /** False if there was nothing to do. */
    private boolean serve(Subscription subscription) {
        String address = subscription.terms().proposalsAt();
        if (address == null) {
            return walk(subscription);
        }
        Optional<WaitingProposal> untold = shared.notices().next(key, address);
        untold.filter(waiting -> isDealtWith(channel.announce(waiting), "A proposal"))
                .ifPresent(waiting -> shared.notices().noteTold(key, waiting));
        return untold.isPresent();
    }

    /** It gives up as soon as the subscription is not as it left it. */
    private boolean walk(Subscription subscription) {
        Cursor cursor = subscription.cursor();
        if (cursor.entry() >= shared.ledger().campaigns().get(key.campaign()).entries()) {
            failures.set(0);
            return false;
        }
        Timeline timeline = shared.ledger().streams().get(key.campaign()).timeline();
        Audience audience = Audience.of(subscription.reader(), timeline);
        Iterator<Timeline> recordings = timeline.recordingsAfter(cursor.entry()).iterator();
        while (recordings.hasNext()) {
            Timeline then = recordings.next();
            List<Channel.Message> messages = messagesOf(subscription, then, audience);
            for (int i = 0; i < messages.size(); i++) {
                Cursor next = i == messages.size() - 1
                        ? Cursor.after(then.size())
                        : new Cursor(then.size() - 1, messages.get(i).part());
                if (!due().map(Subscription::cursor).equals(Optional.of(cursor))
                        || !isDealtWith(messages.get(i).send().get(), "Entry " + then.size())) {
                    return true;
                }
                table.move(key, cursor, next);
                cursor = next;
            }
            if (shared.shutdown().hasBegun()) {
                return false;
            }
        }
        if (cursor.entry() < timeline.size()) {
            table.move(key, cursor, Cursor.after(timeline.size()));
        }
        return true;
    }

    private List<Channel.Message> messagesOf(Subscription subscription, Timeline then, Audience audience) {
        EventFilter filter = subscription.terms().filter();
        // Wording an entry costs far more than this look at its events.
        if (then.newest().step().events().stream().noneMatch(filter::passes)) {
            return List.of();
        }
        return VisibleEntry.of(key.campaign(), shared.ledger().games().of(then.today()), then, audience).stream()
                .flatMap(visible -> channel.messagesOf(visible, filter).stream())
                .filter(message -> !subscription.cursor().isPast(then.size(), message.part()))
                .toList();
    }

    /** Whether the next message may follow. */
    private boolean isDealtWith(Result result, String subject) {
        if (result instanceof Result.Delivered delivered) {
            failures.set(0);
            rest(delivered.rest());
        } else if (result instanceof Result.Rejected rejected) {
            failures.set(0);
            rest(rejected.rest());
            table.noteError(key, subject + ": " + rejected.why());
        } else if (result instanceof Result.Gone gone) {
            switchOff(gone.why());
        } else if (result instanceof Result.Failed failed && !shared.shutdown().hasBegun()) {
            rest(failed.rest());
            table.noteError(key, subject + ": " + failed.why());
            if (!isFailing()) {
                LOG.warn(
                        "Subscriber {} of campaign {} is retried. {}: {}",
                        key.id(),
                        key.campaign().value(),
                        subject,
                        failed.why());
            }
            backOff();
        }
        return result instanceof Result.Delivered || result instanceof Result.Rejected;
    }

    private Duration backOff() {
        Duration wait = shared.timings().retryAfter(failures.incrementAndGet());
        retryAt = Instant.now().plus(wait);
        return wait;
    }

    private void rest(Duration asked) {
        if (!asked.isZero()) {
            table.rest(key, asked);
        }
    }

    private void switchOff(String why) {
        table.noteError(key, why);
        table.setState(key, Subscription.State.OFF);
    }
}
