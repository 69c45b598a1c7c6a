package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The slowest hundredth of a caster's pages while a long job runs on the same campaign, over and over. */
final class Busy {
    private static final int ENTRIES = 10_000;
    private static final int PAGES = 200;
    private static final int WARM_ROUNDS = 1;
    private static final int ROUNDS = 3;
    private static final String CAMPAIGN = Server.CAMPAIGNS + "play";

    private Busy() {}

    static void run() throws IOException {
        try (Server server = Server.asShipped(Workbench.freshFolder("busy"), "1g")) {
            server.bringIn("play", Play.of(0, Latency.LONGEST_PLAY).export(ENTRIES));
            String caster = Workbench.JSON
                    .wire()
                    .readTree(server.get(CAMPAIGN + "/casters?entry=100"))
                    .at("/items/0/id")
                    .asText();
            Runnable sheet = () -> server.drain("/c/play/casters/" + caster);
            Samples idle = Samples.ofMillis();
            Samples rebuilt = Samples.ofMillis();
            Samples exported = Samples.ofMillis();
            for (int round = 0; round < WARM_ROUNDS + ROUNDS; round++) {
                if (round == WARM_ROUNDS) {
                    Stream.of(idle, rebuilt, exported).forEach(Samples::clear);
                }
                idle.add(slowest(sheet));
                rebuilt.add(slowestDuring(() -> server.post(CAMPAIGN + "/rebuild", ""), sheet));
                exported.add(slowestDuring(() -> server.drain(CAMPAIGN + "/export"), sheet));
            }
            Report.atMost("A sheet's 99th percentile during a rebuild", rebuilt, "when idle", idle, 3);
            Report.atMost("A sheet's 99th percentile during an export", exported, "when idle", idle, 3);
        }
    }

    private static double slowest(Runnable request) {
        Samples times = Samples.ofMillis();
        IntStream.range(0, PAGES).forEach(n -> times.time(request));
        return times.quantile(0.99);
    }

    private static double slowestDuring(Runnable job, Runnable request) {
        var measured = new AtomicBoolean();
        CompletableFuture<Void> jobs = CompletableFuture.runAsync(
                () -> {
                    while (!measured.get()) {
                        job.run();
                    }
                },
                task -> new Thread(task).start());
        double millis = slowest(request);
        measured.set(true);
        jobs.join();
        return millis;
    }
}
