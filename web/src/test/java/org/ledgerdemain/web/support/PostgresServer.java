package org.ledgerdemain.web.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A throwaway PostgreSQL on the loopback address, with a new database for each test that asks. */
public final class PostgresServer {
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static PostgresServer shared;

    private final Path programs = programs();
    private final Path folder = Folders.temporary();
    private final int port = freePort();

    private PostgresServer() {
        if (isRoot()) {
            succeed(List.of("chown", "postgres", folder.toString()));
        }
        run(
                "initdb",
                "--no-sync",
                "--auth=trust",
                "--username=ledger",
                "--encoding=UTF8",
                "--locale=C",
                "-D",
                folder.resolve("data").toString());
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            crash();
            Folders.delete(folder);
        }));
    }

    public static PostgresServer shared() {
        shared = shared == null ? new PostgresServer() : shared;
        return shared;
    }

    /** Its JDBC URL. */
    public String newDatabase() {
        String name = "ledger" + DATABASES.incrementAndGet();
        Jdbi.create(urlOf("postgres")).useHandle(sql -> sql.execute("CREATE DATABASE " + name));
        return urlOf(name);
    }

    public void start() {
        run(
                "pg_ctl",
                "start",
                "--wait",
                "-D",
                folder.resolve("data").toString(),
                "-l",
                folder.resolve("log").toString(),
                "-o",
                "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories=''");
    }

    /** With no clean shutdown, so that the next start recovers from the log. */
    public void crash() {
        run(
                "pg_ctl",
                "stop",
                "--wait",
                "--mode=immediate",
                "-D",
                folder.resolve("data").toString());
    }

    private String urlOf(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=ledger";
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) {
        var command = new ArrayList<String>(
                isRoot() ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        succeed(command);
    }

    private static void succeed(List<String> command) {
        Exit exit = Programs.run(Map.of("LC_ALL", "C"), command);
        assertThat(exit.code()).as(exit.out() + exit.err()).isZero();
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    /** Debian keeps them off the PATH. */
    private static Path programs() {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Arrays::stream)
                .map(version -> version.toPath().resolve("bin"))
                .filter(bin -> Files.exists(bin.resolve("initdb")))
                .max(Comparator.naturalOrder())
                .orElseGet(() -> Programs.require("initdb").getParent());
    }

    static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
