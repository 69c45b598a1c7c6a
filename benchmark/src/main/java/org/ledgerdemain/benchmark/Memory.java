package org.ledgerdemain.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The service at work in a small heap. If that ran out, the service would end, and the benchmark with it. */
final class Memory {
    private static final int CAMPAIGNS = 1_000;
    private static final int STREAMS = 500;

    private Memory() {}

    static void run() throws IOException, InterruptedException {
        for (int seed : List.of(0, 1)) {
            try (Server server = Server.of(Workbench.freshFolder("memory"), "256m")) {
                server.bringIn("play", Play.of(seed, Latency.LONGEST_PLAY).export(100_000));
                visit(server, "play");
                server.drain(Server.CAMPAIGNS + "play/export");
                server.get(Server.CAMPAIGNS + "play/verify");
                Report.figure(
                        "100,000 entries imported, played, exported and verified, "
                                + (seed == 0 ? "G&G" : "study scrolls"),
                        server.liveMegabytes() + " MB live",
                        "256 MB heap");
            }
        }
        manyTables();
    }

    /** What a table does: its pages, a look at the past, and a few entries. */
    static void visit(Server server, String campaign) {
        Stream.of("", "/journal", "/debts", "/downtime", "/sessions")
                .forEach(page -> server.get("/c/" + campaign + page));
        server.get(Server.CAMPAIGNS + campaign + "/casters?history=recorded&entry=500");
        Stream.of("BeginDay", "Undo", "BeginDay")
                .forEach(type -> server.command(campaign, "{\"type\": \"" + type + "\"}"));
        server.get("/c/" + campaign);
    }

    private static void manyTables() throws IOException, InterruptedException {
        var streams = new ArrayList<Socket>();
        try (Server server = Server.of(Workbench.freshFolder("memory"), "512m")) {
            for (int n = 0; n < CAMPAIGNS; n++) {
                server.bringIn("play-" + n, Play.of(100 + n % 32, 2_000).export(1_000));
                if (n < STREAMS) {
                    streams.add(openStream(server, "play-" + n));
                }
            }
            Workbench.together(
                    2, half -> IntStream.range(0, CAMPAIGNS / 2).forEach(n -> visit(server, "play-" + (2 * n + half))));
            for (Socket stream : streams) {
                var lines = new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8)).lines();
                if (lines.noneMatch(line -> line.matches("id: ?1003"))) {
                    throw new IllegalStateException("A stream ended before its last entry.");
                }
            }
            Report.figure(
                    "1,000 campaigns of 1,000 entries, each played, with 500 open streams",
                    server.liveMegabytes() + " MB live",
                    "512 MB heap");
            for (Socket stream : streams) {
                stream.close();
            }
        }
    }

    private static Socket openStream(Server server, String campaign) throws IOException {
        String key = Workbench.JSON
                .wire()
                .readTree(server.post(
                        Server.CAMPAIGNS + campaign + "/keys", "{\"name\": \"A reader\", \"role\": \"gm\"}"))
                .path("key")
                .asText();
        URI address = URI.create(server.address());
        var socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(String.join(
                                "\r\n",
                                "GET " + Server.CAMPAIGNS + campaign + "/stream HTTP/1.1",
                                "Host: " + address.getAuthority(),
                                "Authorization: Bearer " + key,
                                "Last-Event-ID: 1000",
                                "",
                                "")
                        .getBytes(UTF_8));
        return socket;
    }
}
