package org.ledgerdemain.projections.delivery.channels;

import static java.util.Objects.requireNonNullElseGet;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Calls a plugin's code. Each call has a thread that never touches the database, since an interrupt that the plugin makes or leaves
 * behind would close H2. A call that hangs is waited for, and no other is made until it returns.
 */
public final class PluginCaller<T> {
    private static final int LONGEST_MESSAGE = 300;

    /** What came of a call. */
    public sealed interface Attempt<T> {
        record Returned<T>(T value) implements Attempt<T> {}

        /** It threw, or has not returned in time. */
        record Failed<T>(String why) implements Attempt<T> {}

        default <R> R fold(Function<T, R> returned, Function<String, R> failed) {
            return this instanceof Returned<T> it ? returned.apply(it.value()) : failed.apply(((Failed<T>) this).why());
        }
    }

    private record Call<T>(Object subject, CompletableFuture<Attempt<T>> attempt) {}

    private final Class<?> plugin;
    private final Duration patience;
    private final AtomicBoolean traced = new AtomicBoolean();
    private @Nullable Call<T> underWay;

    public PluginCaller(Class<?> plugin, Duration patience) {
        this.plugin = plugin;
        this.patience = patience;
    }

    /** A call about an equal subject that is still under way stands for this one. */
    public Attempt<T> call(Object subject, Callable<T> work) {
        while (true) {
            Call<T> call = join(subject, work);
            Optional<Attempt<T>> attempt = await(call.attempt());
            attempt.ifPresent(any -> forget(call));
            if (attempt.isEmpty() || call.subject().equals(subject)) {
                return attempt.orElseGet(PluginCaller::noReturn);
            }
        }
    }

    /** It may overlap with any other call. */
    public Attempt<T> callAside(Callable<T> work) {
        return await(begin(work)).orElseGet(PluginCaller::noReturn);
    }

    private synchronized Call<T> join(Object subject, Callable<T> work) {
        underWay = requireNonNullElseGet(underWay, () -> new Call<>(subject, begin(work)));
        return underWay;
    }

    private synchronized void forget(Call<T> done) {
        underWay = done.equals(underWay) ? null : underWay;
    }

    private Optional<Attempt<T>> await(CompletableFuture<Attempt<T>> attempt) {
        return attempt.thenApply(Optional::of)
                .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private CompletableFuture<Attempt<T>> begin(Callable<T> work) {
        var attempt = new CompletableFuture<Attempt<T>>();
        var thread = new Thread(() -> attempt.complete(outcomeOf(work)), "subscriber");
        thread.setDaemon(true);
        thread.setContextClassLoader(plugin.getClassLoader());
        thread.start();
        return attempt;
    }

    /** Errors count too: a jar that lacks a class throws one. Running out of memory is always logged, which ends the service. */
    private Attempt<T> outcomeOf(Callable<T> work) {
        try {
            T value = work.call();
            traced.set(false);
            return new Attempt.Returned<>(value);
        } catch (Throwable thrown) {
            if (!traced.getAndSet(true) || thrown instanceof OutOfMemoryError) {
                LoggerFactory.getLogger(PluginCaller.class).warn("{} threw", plugin.getName(), thrown);
            }
            String words = thrown.toString().replaceAll("[\\s\\p{Cc}]+", " ");
            return new Attempt.Failed<>(
                    words.length() > LONGEST_MESSAGE ? words.substring(0, LONGEST_MESSAGE) + "…" : words);
        }
    }

    private static <T> Attempt<T> noReturn() {
        return new Attempt.Failed<>("The subscriber has not returned. It is called again only when it has.");
    }
}
