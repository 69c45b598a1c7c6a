package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Durable commands a second over HTTP. The floor and the service take turns, so that both meet the same moods of the machine. */
final class Commands {
    private static final int CLIENTS = 32;
    private static final int BEGUN = 1_000;
    private static final int ROUND = 2_000;
    private static final int WARM_ROUNDS = 10;
    private static final int ROUNDS = 5;
    private static final int SLOW_ROUND = 200;

    private final Samples floor = Samples.perSecond();
    private final Samples alone = Samples.perSecond();
    private final Samples crowd = Samples.perSecond();

    private Commands() {}

    static void onH2() throws IOException, SQLException {
        var run = new Commands();
        try (var floors = new Floors(
                        "jdbc:h2:file:" + Workbench.freshFolder("floor").resolve("floor"));
                Server server = Server.of(Workbench.freshFolder("commands"), "1g")) {
            run.measure(floors, List.of(server));
        }
        Report.atLeast("Commands over HTTP, one client", run.alone, "flush floor", run.floor, 0.5);
        Report.atLeast("Commands over HTTP, 32 clients", run.crowd, "flush floor", run.floor, 1.0);
        Report.beside(
                "Commands over HTTP, one client",
                run.alone,
                "plain Axon as it comes, in process, from 2,000 events on",
                plainAxon(false));
        Report.beside(
                "Commands over HTTP, one client",
                run.alone,
                "plain Axon with its cache and our flush, in process",
                plainAxon(true));
    }

    static void onPostgres() throws IOException, SQLException {
        String url = System.getenv("BENCHMARK_DATABASE");
        if (url == null) {
            Report.figure("PostgreSQL", "not run: set BENCHMARK_DATABASE to the JDBC URL of an empty database", "");
            return;
        }
        Path data = Workbench.freshFolder("postgres");
        for (int processes : List.of(1, 2)) {
            var run = new Commands();
            try (Server first = Server.of(data, "1g", "--database", url);
                    Server second = processes == 1 ? null : Server.of(data, "1g", "--database", url);
                    var floors = new Floors(url)) {
                run.measure(floors, second == null ? List.of(first) : List.of(first, second));
            }
            String what = "Commands on PostgreSQL, " + (processes == 1 ? "one process" : "two processes");
            Report.beside(what + ", one client", run.alone, "its flush floor", run.floor);
            Report.beside(what + ", 32 clients", run.crowd, "its flush floor", run.floor);
        }
    }

    private void measure(Floors floors, List<Server> servers) throws IOException {
        int rounds = WARM_ROUNDS + ROUNDS;
        int share = ROUND / CLIENTS;
        var clients = new ArrayList<Runnable>();
        for (int n = 0; n < CLIENTS; n++) {
            clients.add(client(servers.get(n % servers.size()), Play.of(100 + n, 2 * BEGUN), share, rounds));
        }
        Play play = Play.of(0, Latency.LONGEST_PLAY);
        Runnable single = client(servers.get(0), play, ROUND, rounds);
        for (int round = 0; round < rounds; round++) {
            if (round == WARM_ROUNDS) {
                Stream.of(floor, alone, crowd).forEach(Samples::clear);
            }
            floors.insert(play.entries(BEGUN + round * ROUND, ROUND), floor);
            alone.rate(ROUND, single);
            crowd.rate(
                    (long) share * CLIENTS,
                    () -> Workbench.together(CLIENTS, n -> clients.get(n).run()));
        }
    }

    /** Each run of it sends the next so many commands of the play, to a campaign of its own, and then reads that. */
    private static Runnable client(Server server, Play play, int count, int rounds) throws IOException {
        String campaign = "play-" + UUID.randomUUID();
        server.bringIn(campaign, play.export(BEGUN));
        server.get(Server.CAMPAIGNS + campaign);
        Iterator<String> commands = play.commands(BEGUN, count * rounds);
        return () -> {
            IntStream.range(0, count).forEach(n -> server.command(campaign, commands.next()));
            server.get(Server.CAMPAIGNS + campaign);
        };
    }

    private static Samples plainAxon(boolean tuned) throws IOException {
        Samples rate = Samples.perSecond();
        int count = tuned ? ROUND : SLOW_ROUND;
        try (var axon = new PlainAxon(Workbench.freshFolder("axon"), tuned)) {
            for (int round = 0; round < 2 * ROUNDS; round++) {
                if (round == ROUNDS) {
                    rate.clear();
                }
                String id = "counter-" + round;
                axon.fill(id, 2_000);
                rate.rate(count, () -> IntStream.range(0, count).forEach(n -> axon.command(id)));
            }
        }
        return rate;
    }
}
