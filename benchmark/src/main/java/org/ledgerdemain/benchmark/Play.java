package org.ledgerdemain.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.exports.ExportHeader;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;

/**
 * A campaign from the simulation's generator: 2% undos and, at every 1,000th entry, a correction up to 1,000 entries back. Each entry has an
 * idempotency key, as it would from the pages. A play is kept in a file, an export's line for each entry, and made again only when that is missing.
 */
record Play(Path file) {
    private static final int CORRECTION_EVERY = 1_000;

    /** The two systems take turns by seed. */
    static Play of(int seed, int entries) throws IOException {
        Path file = Files.createDirectories(Workbench.FOLDER.resolve("plays")).resolve(seed + "-" + entries + ".jsonl");
        if (!Files.exists(file)) {
            Path unfinished = file.resolveSibling(file.getFileName() + ".part");
            try (Writer out = Files.newBufferedWriter(unfinished)) {
                generate(seed, entries, out);
            }
            Files.move(unfinished, file);
        }
        return new Play(file);
    }

    /** An export of the first so many entries. */
    Path export(int entries) throws IOException {
        Path export = file.resolveSibling("first-" + entries + "-of-" + file.getFileName());
        if (!Files.exists(export)) {
            var header = new ExportHeader(
                    "ledgerdemain-export",
                    1,
                    new CampaignId("play"),
                    entries,
                    entries(entries - 1, 1).get(0).hash());
            try (Stream<String> lines = Files.lines(file);
                    Writer out = Files.newBufferedWriter(export)) {
                out.write(Workbench.JSON.stored().writeValueAsString(header) + "\n");
                for (Iterator<String> rest = lines.limit(entries).iterator(); rest.hasNext(); ) {
                    out.write(rest.next() + "\n");
                }
            }
        }
        return export;
    }

    /** Some entries that follow this one. */
    List<StoredEntry> entries(int after, int count) throws IOException {
        var entries = new ArrayList<StoredEntry>();
        try (Stream<String> lines = Files.lines(file)) {
            for (String line : lines.skip(after).limit(count).toList()) {
                entries.add(new StoredEntry(Workbench.JSON.stored().readValue(line, ObjectNode.class)));
            }
        }
        return entries;
    }

    /** Their commands, as a client sends them. */
    Iterator<String> commands(int after, int count) throws IOException {
        var commands = new ArrayList<String>();
        for (StoredEntry entry : entries(after, count)) {
            commands.add(Workbench.JSON
                    .wire()
                    .writeValueAsString(entry.decode(Workbench.JSON).step().command()));
        }
        return commands.iterator();
    }

    private static void generate(int seed, int entries, Writer out) throws IOException {
        Game game = Workbench.GAMES.get(seed % 2 == 0 ? GoblinsAndGreatswords.ID : StudyScrollsSystem.ID);
        RandomPlay usual = new RandomPlay(seed).withMistakes(0).withoutMending().withUndos(0.02);
        RandomPlay correcting =
                new RandomPlay(seed).withoutMending().withCorrections(1).reachingBack(CORRECTION_EVERY);
        var start = new StartCampaign(
                "Play " + seed,
                new RulebookFiles(Workbench.GAMES).find(game.system().id()).orElseThrow());
        Timeline timeline = Timeline.EMPTY;
        String head = Hashes.GENESIS;
        while (timeline.size() < entries) {
            Instruction next = timeline.size() == 0
                    ? Instruction.of(start)
                    : ((timeline.size() + 1) % CORRECTION_EVERY == 0 ? correcting : usual).nextAnswered(timeline);
            if (Clerk.preview(game, timeline, Bearer.OWNER.author(), next) instanceof Outcome.Accepted accepted) {
                Entry draft = timeline.draft(
                        accepted.step(), Bearer.OWNER.author(), Instant.now().truncatedTo(ChronoUnit.MILLIS));
                String key = Hashes.of(head);
                EntryRecorded closing =
                        EntryRecorded.hashed(Workbench.JSON, draft, new Idempotency(key, Hashes.of(key)), head);
                out.write(StoredEntry.of(
                                        Workbench.JSON.stored().valueToTree(closing),
                                        draft.step().events().stream()
                                                .map(Workbench.JSON::asStored)
                                                .toList())
                                .line()
                        + "\n");
                head = closing.hash();
                timeline = timeline.plus(draft);
            }
        }
    }
}
