package org.ledgerdemain.projections.delivery;

import static java.util.Objects.requireNonNullElseGet;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;
import org.ledgerdemain.projections.entries.EntryView;
import org.slf4j.LoggerFactory;

/**
 * Calls a Java subscriber. Each call has a thread that never touches the database, since an interrupt that the
 * subscriber makes or leaves behind would close H2. A call that hangs is waited for, and never made twice at once.
 */
final class JavaChannel implements Channel {
    private static final Result NO_RETURN =
            Result.failed("The subscriber has not returned. It is called again only when it has.");
    private static final int LONGEST_MESSAGE = 300;

    private record Call(int entry, CompletableFuture<Result> result) {}

    private interface Work {
        void run() throws Exception;
    }

    private final Subscriber subscriber;
    private final Duration patience;
    private final AtomicBoolean traced = new AtomicBoolean();
    private @Nullable Call underWay;

    JavaChannel(Subscriber subscriber, Duration patience) {
        this.subscriber = subscriber;
        this.patience = patience;
    }

    @Override
    public List<Message> messagesOf(VisibleEntry visible, EventFilter filter) {
        EntryView entry = visible.view();
        var notice = new Notice(
                visible.campaign().value(),
                entry.entry(),
                entry.hash(),
                entry.recordedAt(),
                entry.session(),
                entry.time(),
                entry.summary(),
                entry.events().stream().filter(filter::passes).toList());
        return notice.events().isEmpty() ? List.of() : List.of(new Message(1, () -> send(notice)));
    }

    @Override
    public Result test(CampaignId campaign) {
        return await(begin(() -> subscriber.onTest(campaign.value()))).orElse(NO_RETURN);
    }

    private synchronized Result send(Notice notice) {
        Call call = requireNonNullElseGet(
                underWay, () -> new Call(notice.entry(), begin(() -> subscriber.onEntry(notice))));
        Optional<Result> result = await(call.result());
        underWay = result.isPresent() ? null : call;
        // The GM may have moved the cursor while an earlier call hung.
        return result.isPresent() && call.entry() != notice.entry() ? send(notice) : result.orElse(NO_RETURN);
    }

    private Optional<Result> await(CompletableFuture<Result> result) {
        return result.thenApply(Optional::of)
                .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private CompletableFuture<Result> begin(Work work) {
        var result = new CompletableFuture<Result>();
        var thread = new Thread(() -> result.complete(outcomeOf(work)), "subscriber");
        thread.setDaemon(true);
        thread.setContextClassLoader(subscriber.getClass().getClassLoader());
        thread.start();
        return result;
    }

    /** Errors count too: a jar that lacks a class throws one. Running out of memory is always logged, which ends the service. */
    private Result outcomeOf(Work work) {
        try {
            work.run();
            traced.set(false);
            return Result.DELIVERED;
        } catch (Throwable thrown) {
            if (!traced.getAndSet(true) || thrown instanceof OutOfMemoryError) {
                LoggerFactory.getLogger(JavaChannel.class)
                        .warn("{} threw", subscriber.getClass().getName(), thrown);
            }
            String words = thrown.toString().replaceAll("[\\s\\p{Cc}]+", " ");
            return Result.failed(words.length() > LONGEST_MESSAGE ? words.substring(0, LONGEST_MESSAGE) + "…" : words);
        }
    }
}
