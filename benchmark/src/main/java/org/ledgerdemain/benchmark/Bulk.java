package org.ledgerdemain.benchmark;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.projections.ReadModels;

/** The jobs that read a whole campaign, at one length and at ten times that. */
final class Bulk {
    private static final List<String> JOBS = List.of("Import", "Replay", "Rebuild", "Export", "Verify");

    private Bulk() {}

    /** The two lengths take turns, since the machine's speed drifts over minutes. */
    static void run() throws IOException {
        Play play = Play.of(0, Latency.LONGEST_PLAY);
        measure(play, 10_000, 3, noTimes());
        Map<String, Samples> shorter = noTimes();
        Map<String, Samples> longer = noTimes();
        for (int round = 0; round < 3; round++) {
            measure(play, 10_000, 1, shorter);
            measure(play, 100_000, 1, longer);
            measure(play, 10_000, 1, shorter);
        }
        compare(shorter, "of 10,000", longer, "of 100,000 entries");
    }

    /** One run, and then the same store is served in the heap that the manual states. */
    static void million() throws IOException, InterruptedException {
        Play play = Play.of(0, 1_000_000);
        measure(play, 10_000, 5, noTimes());
        Map<String, Samples> shorter = noTimes();
        Map<String, Samples> longer = noTimes();
        measure(play, 100_000, 1, shorter);
        measure(play, 1_000_000, 1, longer);
        compare(shorter, "of 100,000", longer, "of 1,000,000 entries");
        try (Server server = Server.of(Workbench.FOLDER.resolve("data/bulk"), "2g")) {
            Memory.visit(server, "play");
            Report.figure("1,000,000 entries, served in a heap of 2 GB", server.liveMegabytes() + " MB live", "");
        }
    }

    private static void compare(
            Map<String, Samples> shorter, String baseline, Map<String, Samples> longer, String what) {
        JOBS.forEach(job -> Report.atMost(
                job + " " + what, requireNonNull(longer.get(job)), baseline, requireNonNull(shorter.get(job)), 12));
    }

    private static Map<String, Samples> noTimes() {
        return JOBS.stream().collect(toMap(job -> job, job -> Samples.ofMillis()));
    }

    private static void measure(Play play, int entries, int rounds, Map<String, Samples> times) throws IOException {
        var id = new CampaignId("play");
        for (int round = 0; round < rounds; round++) {
            try (Database database = Database.inFolder(Workbench.freshFolder("bulk"));
                    InputStream export = Files.newInputStream(play.export(entries))) {
                requireNonNull(times.get("Import")).time(() -> bringIn(Rereading.ledgerOver(database), export, id));
                Ledger ledger = Rereading.ledgerOver(database);
                try (var views = new ReadModels(database, ledger)) {
                    requireNonNull(times.get("Replay"))
                            .time(() -> ledger.streams().get(id));
                    requireNonNull(times.get("Rebuild")).time(() -> views.rebuild(id));
                    requireNonNull(times.get("Export"))
                            .time(() -> Export.lines(ledger, ledger.streams().get(id), entry -> true)
                                    .forEach(line -> {}));
                    requireNonNull(times.get("Verify"))
                            .time(() -> Verifier.verify(ledger, ledger.streams().get(id)));
                }
            }
        }
    }

    private static void bringIn(Ledger ledger, InputStream export, CampaignId id) {
        try {
            Import.run(ledger, export, id, (header, entry) -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
