package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The time of one request against the length of its campaign's history. The lengths take turns in one service. */
final class Latency {
    static final int LONGEST_PLAY = 101_000;

    private static final List<Integer> LENGTHS = List.of(1_000, 10_000, 100_000);
    private static final int TIMES = 300;
    private static final int WARM_TIMES = 4_000;
    private static final String COMMAND = "A command";
    private static final String SHEET = "A sheet";

    private final Random random = new Random(1);
    private final Server server;
    private final Play play;

    private Latency(Server server, Play play) {
        this.server = server;
        this.play = play;
    }

    static void run() throws IOException, InterruptedException {
        var lines = new LinkedHashMap<String, List<Samples>>();
        for (int seed : List.of(0, 1)) {
            String system = seed == 0 ? "G&G" : "study scrolls";
            try (Server server = Server.of(Workbench.freshFolder("history"), "1g")) {
                var history = new Latency(server, Play.of(seed, LONGEST_PLAY));
                history.measure(system).forEach((what, times) -> lines.put(what + ", " + system, times));
                if (seed == 0) {
                    history.besideHledger();
                }
            }
        }
        Files.writeString(Workbench.FOLDER.resolve("history.svg"), Plot.of(LENGTHS, lines));
    }

    private Map<String, List<Samples>> measure(String system) throws IOException {
        var campaigns = new ArrayList<Requests>();
        for (int length : LENGTHS) {
            campaigns.add(new Requests("play-" + length, length, TIMES));
        }
        var warm = new Requests("warm", 1_000, WARM_TIMES);
        server.awaitStoredRows();
        var kinds = new LinkedHashMap<String, BiConsumer<Requests, Samples>>();
        kinds.put(COMMAND, Requests::command);
        kinds.put("An undo", Requests::undo);
        kinds.put(SHEET, (it, time) -> it.sheet("", time));
        kinds.put("A journal page", Requests::journal);
        var times = new LinkedHashMap<String, List<Samples>>();
        kinds.forEach((what, request) -> {
            List<Samples> each = inTurn(warm, campaigns, request);
            Report.atMost(what + " at 100,000 entries, " + system, each.get(2), "at 1,000", each.get(0), 1.2);
            times.put(what, each);
        });
        for (String history : List.of("corrected", "recorded")) {
            Samples today = Samples.ofMillis();
            Samples past = inTurn(warm, List.of(campaigns.get(2)), (it, time) -> {
                        it.sheet("", it.equals(warm) ? Samples.ofMillis() : today);
                        it.sheetOfThePast(history, time);
                    })
                    .get(0);
            Report.atMost(
                    "A sheet as of a random entry of 100,000, " + history + ", " + system, past, "today's", today, 3);
        }
        return times;
    }

    private static List<Samples> inTurn(
            Requests warm, List<Requests> campaigns, BiConsumer<Requests, Samples> request) {
        IntStream.range(0, WARM_TIMES).forEach(n -> request.accept(warm, Samples.ofMillis()));
        List<Samples> times = campaigns.stream().map(it -> Samples.ofMillis()).toList();
        for (int n = 0; n < TIMES * campaigns.size(); n++) {
            request.accept(campaigns.get(n % campaigns.size()), times.get(n % campaigns.size()));
        }
        return times;
    }

    /** hledger reads the whole journal for each answer, so five years of play are enough to compare on. */
    private void besideHledger() throws IOException, InterruptedException {
        var campaign = new Requests("beside-hledger", 10_000, 0);
        String journal = server.get(campaign.path + "/export.journal");
        Path file = Files.writeString(Workbench.FOLDER.resolve("play.journal"), journal);
        List<String> dates = journal.lines()
                .filter(line -> line.matches("\\d+-\\d\\d-\\d\\d .*"))
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
        Samples theirs = Samples.ofMillis();
        Samples ours = Samples.ofMillis();
        for (int n = 0; n < 5; n++) {
            var hledger = new ProcessBuilder(
                    "sh",
                    "-c",
                    "hledger -f \"$0\" balance \"$1\" -e \"$2\"",
                    file.toString(),
                    campaign.caster,
                    dates.get(random.nextInt(dates.size())));
            var exit = new AtomicInteger();
            theirs.time(() -> exit.set(exitOf(hledger)));
            if (exit.get() != 0) {
                Report.figure("A dated balance from hledger", "not run: hledger is missing, or failed", "");
                return;
            }
            IntStream.range(0, 20).forEach(again -> campaign.sheetOfThePast("corrected", ours));
        }
        Report.beside("A sheet as of a random entry of 10,000", ours, "a dated balance from hledger", theirs);
    }

    private static int exitOf(ProcessBuilder program) {
        try {
            return program.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join()
                    .exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first so many entries of the play as a campaign, and the requests that are timed on it. */
    private final class Requests {
        private final String campaign;
        private final String path;
        private final int length;
        private final String caster;
        private final Iterator<String> commands;

        Requests(String campaign, int length, int more) throws IOException {
            this.campaign = campaign;
            this.path = Server.CAMPAIGNS + campaign;
            this.length = length;
            this.commands = play.commands(length, more);
            server.bringIn(campaign, play.export(length));
            this.caster = Workbench.JSON
                    .wire()
                    .readTree(server.get(path + "/casters?entry=100"))
                    .at("/items/0/id")
                    .asText();
        }

        void command(Samples time) {
            time.time(() -> server.command(campaign, commands.next()));
        }

        void undo(Samples time) {
            server.command(campaign, "{\"type\": \"BeginDay\"}");
            time.time(() -> server.command(campaign, "{\"type\": \"Undo\"}"));
        }

        void sheet(String query, Samples time) {
            time.time(() -> server.get(path + "/casters/" + caster + query));
        }

        void sheetOfThePast(String history, Samples time) {
            sheet("?history=" + history + "&entry=" + random.nextInt(1_000, length + 1), time);
        }

        void journal(Samples time) {
            time.time(() -> server.get(path + "/entries?limit=100&after=" + random.nextInt(length - 100)));
        }
    }
}
