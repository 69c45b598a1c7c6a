package org.ledgerdemain.web.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Real nginx on the loopback address, with the block from docs/running.md and a certificate of its own. Its client is curl. */
public final class Nginx implements AutoCloseable {
    private static final String HOST = "ledger.example";

    private final String nginx = Programs.require("nginx").toString();
    private final String openssl = Programs.require("openssl").toString();
    private final String curl = Programs.require("curl").toString();
    private final Path folder = Folders.temporary();
    private final int port = PostgresServer.freePort();
    private final Child child;

    public Nginx(String upstream) throws IOException {
        Exit certified = Programs.run(
                Map.of(),
                List.of(
                        openssl,
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-subj",
                        "/CN=" + HOST,
                        "-keyout",
                        file("privkey.pem"),
                        "-out",
                        file("fullchain.pem")));
        assertThat(certified.code()).as(certified.err()).isZero();
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                error_log error.log;
                events {}
                http {
                    access_log access.log;
                    client_body_temp_path body;
                    proxy_temp_path proxy;
                    fastcgi_temp_path fastcgi;
                    uwsgi_temp_path uwsgi;
                    scgi_temp_path scgi;
                """ + documentedBlock(upstream) + "}");
        child = Child.start(
                Map.of(), List.of(nginx, "-p", folder.toString(), "-e", "stderr", "-c", file("nginx.conf")));
        // It writes this file once it listens.
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Files.exists(folder.resolve("nginx.pid"))
                        || !child.process().isAlive());
        assertThat(child.process().isAlive()).as(child.err()).isTrue();
    }

    public String base() {
        return "https://" + HOST + ":" + port;
    }

    /** The reply's head and body. Cookies are kept from one call to the next. */
    public String curl(String path, String... flags) {
        Exit exit = Programs.run(Map.of(), command(path, flags));
        assertThat(exit.code()).as(exit.err()).isZero();
        return exit.out();
    }

    /** Opens a stream, does the work once it has begun, and gives the first group of the pattern once that has come. */
    public String stream(String path, Runnable work, String regex, String... flags) {
        try (Child reader = Child.start(Map.of(), command(path, flags))) {
            reader.awaitOutput(Pattern.compile("(keep-alive)\\n"));
            work.run();
            return reader.awaitOutput(Pattern.compile(regex));
        }
    }

    public String logs() {
        return Folders.read(folder.resolve("access.log")) + Folders.read(folder.resolve("error.log"));
    }

    @Override
    public void close() {
        child.close();
        Folders.delete(folder);
    }

    private String documentedBlock(String upstream) {
        return Pattern.compile("(?s)```nginx\n(.*?)```")
                .matcher(Folders.read(Folders.PROJECT.resolve("docs/running.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .replaceAll("listen \\d+", "listen 127.0.0.1:" + port)
                .replace("/etc/ssl/" + HOST, folder.toString())
                .replaceAll("proxy_pass [^;]+", "proxy_pass " + upstream);
    }

    private List<String> command(String path, String... flags) {
        var command = new ArrayList<>(
                List.of(curl, "--silent", "--show-error", "--include", "--no-buffer", "--noproxy", "*"));
        command.addAll(List.of("--resolve", HOST + ":" + port + ":127.0.0.1", "--cacert", file("fullchain.pem")));
        command.addAll(List.of("--cookie", file("cookies"), "--cookie-jar", file("cookies")));
        command.addAll(List.of(flags));
        command.add(base() + path);
        return command;
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
