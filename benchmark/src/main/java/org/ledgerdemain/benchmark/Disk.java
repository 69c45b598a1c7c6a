package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;

/** The size of H2's file, read models included, under minutes of unbroken play, in the quiet after it, and after a clean stop. */
final class Disk {
    private static final int A_SECOND = 200;
    private static final int MINUTES = 6;
    private static final int QUIET_MINUTES = 5;
    private static final int BEGUN = 1_000;

    private Disk() {}

    static void run() throws IOException, InterruptedException {
        Path data = Workbench.freshFolder("disk");
        Path file = data.resolve("ledger.mv.db");
        Play play = Play.of(0, Latency.LONGEST_PLAY);
        int entries = MINUTES * 60 * A_SECOND;
        var sizes = new StringJoiner(", ");
        var quietSizes = new StringJoiner(", ");
        try (Server server = Server.of(data, "1g")) {
            server.bringIn("play", play.export(BEGUN));
            Iterator<String> commands = play.commands(BEGUN, entries);
            long begun = System.nanoTime();
            for (int n = 1; n <= entries; n++) {
                server.command("play", commands.next());
                LockSupport.parkNanos(begun + n * 1_000_000_000L / A_SECOND - System.nanoTime());
                if (n % A_SECOND == 0) {
                    // Only rows that somebody reads are stored during play.
                    server.get("/c/play/journal");
                }
                if (n % (60 * A_SECOND) == 0) {
                    sizes.add(String.valueOf(Files.size(file) >> 20));
                }
            }
            for (int n = 0; n < QUIET_MINUTES; n++) {
                Thread.sleep(Duration.ofMinutes(1).toMillis());
                quietSizes.add(String.valueOf(Files.size(file) >> 20));
            }
        }
        double kilobytes = Files.size(file) / 1000.0 / (BEGUN + entries);
        Report.figure("Disk while running, after each minute of 200 commands a second", sizes + " MB", "");
        Report.figure("Disk while running, after each quiet minute that follows", quietSizes + " MB", "");
        Report.figure(
                "Disk at rest",
                (Files.size(file) >> 20) + " MB, " + Report.number(kilobytes) + " KB an entry",
                Report.verdict("≤ 4 KB", kilobytes <= 4));
    }
}
