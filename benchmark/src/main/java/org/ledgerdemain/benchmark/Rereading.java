package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.IdempotencyKeys;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Payloads;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.DryRun;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.audit.PreviewView;

/** Reading a campaign from the store, and deciding its past again, in this process. */
final class Rereading {
    private static final int ENTRIES = 100_000;
    private static final int BACK = 10_000;
    private static final int WARM_ROUNDS = 3;
    private static final int ROUNDS = 5;
    private static final int PREVIEWS = 9;
    private static final CampaignId ID = new CampaignId("play");

    private Rereading() {}

    static void run() throws IOException {
        for (int seed : List.of(0, 1)) {
            try (Database database = Database.inFolder(Workbench.freshFolder("replay"));
                    InputStream export = Files.newInputStream(
                            Play.of(seed, Latency.LONGEST_PLAY).export(ENTRIES))) {
                Import.run(ledgerOver(database), export, ID, (header, entry) -> {});
                measure(database, seed == 0 ? "G&G" : "study scrolls");
            }
        }
    }

    private static void measure(Database database, String system) throws IOException {
        long events = Floors.scan(database);
        Samples ours = Samples.perSecond();
        Samples plain = Samples.perSecond();
        Samples scan = Samples.perSecond();
        try (var axon = new PlainAxon(Workbench.freshFolder("axon"), false)) {
            axon.fill("counter", events);
            for (int round = 0; round < WARM_ROUNDS + ROUNDS; round++) {
                if (round == WARM_ROUNDS) {
                    Stream.of(ours, plain, scan).forEach(Samples::clear);
                }
                Ledger cold = ledgerOver(database);
                ours.rate(events, () -> cold.streams().get(ID));
                plain.rate(events, () -> axon.replay("counter"));
                scan.rate(events, () -> Floors.scan(database));
            }
        }
        Report.atLeast("Replay, in events, " + system, ours, "plain Axon", plain, 0.8);
        Report.beside("Replay, in events, " + system, ours, "scan floor", scan);
        preview(database, system);
    }

    /** Each preview strikes another entry, so they range from no consequence to thousands of conflicts. */
    private static void preview(Database database, String system) {
        Ledger ledger = ledgerOver(database);
        CampaignStream whole = ledger.streams().get(ID);
        Timeline early = whole.timeline().asRecordedAt(ENTRIES - BACK);
        long from = whole.lastSequence()
                + 1
                - whole.timeline()
                        .chronicle()
                        .entriesAfter(early.size())
                        .mapToLong(entry -> entry.step().events().size() + 1)
                        .sum();
        var before = new CampaignStream(ID, early, from - 1, IdempotencyKeys.NONE);
        List<Entry> struck = whole.timeline()
                .chronicle()
                .entriesAfter(early.size())
                .filter(entry -> entry.correction().isEmpty()
                        && whole.timeline().chronicle().statusOf(entry.number()) == EntryStatus.STANDING)
                .limit(PREVIEWS)
                .toList();
        Samples previews = Samples.ofMillis();
        Samples replays = Samples.ofMillis();
        for (int round = 0; round < 2; round++) {
            Stream.of(previews, replays).forEach(Samples::clear);
            for (Entry entry : struck) {
                var strike = Instruction.of(new CorrectEntry(entry.number(), "It never happened", null, null));
                previews.time(() -> PreviewView.of(new DryRun(
                        ID,
                        ledger.gameOf(ID),
                        strike,
                        ledger.preview(Submission.of(ID, Bearer.OWNER.author(), strike)))));
                replays.time(
                        () -> before.plus(new Payloads(ledger.store().events().readEvents(ID.value(), from))));
            }
        }
        Report.atMost("Preview of a correction 10,000 entries back, " + system, previews, "their replay", replays, 4);
    }

    static Ledger ledgerOver(Database database) {
        return new Ledger(database, new EntryTools(Workbench.GAMES, Workbench.JSON, Clock.systemUTC(), sides -> sides));
    }
}
