package org.ledgerdemain.web.store;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ledgerdemain.web.support.Reply;

/** Requests that all set out at the same instant. */
final class Crowd {
    static final int SIZE = 50;

    private Crowd() {}

    static List<Reply> of(IntFunction<Reply> request) {
        ExecutorService threads = Executors.newFixedThreadPool(SIZE);
        var gate = new Phaser(SIZE);
        try {
            return IntStream.range(0, SIZE)
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> {
                                gate.arriveAndAwaitAdvance();
                                return request.apply(index);
                            },
                            threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdown();
        }
    }

    /** How many were recorded, and how many met each refusal. */
    static Map<String, Long> outcomes(List<Reply> replies) {
        return replies.stream()
                .collect(groupingBy(
                        reply -> reply.status() == 201
                                ? "recorded"
                                : reply.at("/code").asText(),
                        Collectors.counting()));
    }
}
