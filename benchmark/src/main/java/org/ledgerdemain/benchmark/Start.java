package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** From the launch of the process to its first page. */
final class Start {
    private static final int CAMPAIGNS = 100;
    private static final int ROUNDS = 7;

    private Start() {}

    static void run() throws IOException {
        Path data = Workbench.freshFolder("start");
        try (Server server = Server.of(data, "1g")) {
            for (int n = 0; n < CAMPAIGNS; n++) {
                server.bringIn("play-" + n, Play.of(100 + n % 32, 2_000).export(n == 0 ? 1_001 : 1_000));
            }
            server.awaitStoredRows();
        }
        Samples empty = Samples.ofMillis();
        Samples list = Samples.ofMillis();
        Samples table = Samples.ofMillis();
        Samples longest = Samples.ofMillis();
        Samples bare = Samples.ofMillis();
        // The script keeps the classes of its first service.
        time(Samples.ofMillis(), () -> Server.asShipped(data, "1g"), "/c/play-0");
        List<String> emptyService = List.of(
                Server.JAVA,
                "-Xmx1g",
                "-cp",
                Workbench.FOLDER.resolve("benchmark.jar").toString(),
                EmptyService.class.getName());
        for (int round = 0; round < ROUNDS; round++) {
            time(empty, () -> new Server(emptyService), "/");
            time(list, () -> Server.asShipped(data, "1g"), "/");
            time(table, () -> Server.asShipped(data, "1g"), "/c/play-50");
            time(longest, () -> Server.asShipped(data, "1g"), "/c/play-0");
            time(bare, () -> Server.of(data, "1g"), "/c/play-50");
        }
        Report.atMost("Start to the list of 100 campaigns", list, "empty Micronaut", empty, 2.5);
        Report.atMost("Start to one campaign's table", table, "empty Micronaut", empty, 1.5);
        Report.atMost(
                "Start to the table of the longest, which is read meanwhile", longest, "empty Micronaut", empty, 1.5);
        Report.beside("Start to one campaign's table, without the script", bare, "empty Micronaut", empty);
    }

    private static void time(Samples time, Supplier<Server> launch, String page) throws IOException {
        var started = new ArrayList<Server>();
        time.time(() -> {
            started.add(launch.get());
            started.get(0).get(page);
        });
        started.get(0).close();
    }
}
