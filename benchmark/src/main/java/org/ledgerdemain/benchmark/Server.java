package org.ledgerdemain.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.entity.PathEntity;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.apache.hc.core5.util.Timeout;

/** The packaged service as a process of its own, and a client of it. Any reply but a success ends the benchmark. */
final class Server implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String KEY = "the-key-of-the-benchmark";
    static final String CAMPAIGNS = "/api/v1/campaigns/";

    private final CloseableHttpClient http =
            HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                    .setDefaultConnectionConfig(ConnectionConfig.custom()
                            .setSocketTimeout(Timeout.ofHours(1))
                            .build())
                    .setMaxConnPerRoute(64)
                    .setMaxConnTotal(64)
                    .build());
    private final Process process;
    private final String address;

    /** The command prints one line when it is ready, which ends with its address. */
    Server(List<String> command) {
        this(command, Map.of());
    }

    private Server(List<String> command, Map<String, String> environment) {
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        builder.environment().put("LEDGERDEMAIN_OWNER_KEY", KEY);
        try {
            process = builder.start();
            address = process.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.contains("http://"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* ", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Running out of heap ends it. {@code -Dserver=FLAG} gives its JVM one more flag, such as that for a flight recording. */
    static Server of(Path data, String heap, String... flags) {
        return new Server(Stream.of(
                        Stream.of(JAVA, "-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError"),
                        Stream.ofNullable(System.getProperty("server")),
                        Stream.of(
                                "-jar",
                                "web/target/ledgerdemain.jar",
                                "serve",
                                "--port",
                                "0",
                                "--data",
                                data.toString()),
                        Stream.of(flags))
                .flatMap(Function.identity())
                .toList());
    }

    /** By the start script of the archive. */
    static Server asShipped(Path data, String heap) {
        return new Server(
                List.of("sh", "web/src/archive/ledgerdemain", "serve", "--port", "0", "--data", data.toString()),
                Map.of(
                        "LEDGERDEMAIN_JAR",
                        "web/target/ledgerdemain.jar",
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "JAVA_OPTS",
                        "-Xmx" + heap));
    }

    String address() {
        return address;
    }

    String get(String path) {
        return send(ClassicRequestBuilder.get(address + path));
    }

    /** For a reply that is too long to keep. */
    void drain(String path) {
        exchange(
                ClassicRequestBuilder.get(address + path),
                response -> response.getEntity().getContent().transferTo(OutputStream.nullOutputStream()));
    }

    String post(String path, String json) {
        return send(ClassicRequestBuilder.post(address + path)
                .addHeader(
                        "Idempotency-Key",
                        new UUID(ThreadLocalRandom.current().nextLong(), System.nanoTime()).toString())
                .setEntity(json, ContentType.APPLICATION_JSON));
    }

    void command(String campaign, String json) {
        post(CAMPAIGNS + campaign + "/commands", json);
    }

    void bringIn(String campaign, Path export) {
        send(ClassicRequestBuilder.post(address + CAMPAIGNS + "import?campaign=" + campaign)
                .setEntity(new PathEntity(export, ContentType.create("application/x-ndjson"))));
    }

    /** The rows of an imported campaign are stored once, in the background, after it is first listed. */
    void awaitStoredRows() {
        get("/");
        while (get("/metrics").lines().anyMatch(line -> line.matches("ledgerdemain_lag_entries.* [1-9].*"))) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
    }

    /** After a full collection. */
    long liveMegabytes() throws IOException, InterruptedException {
        new ProcessBuilder(Path.of(JAVA).resolveSibling("jcmd").toString(), String.valueOf(process.pid()), "GC.run")
                .start()
                .waitFor();
        return Math.round(get("/metrics")
                        .lines()
                        .filter(line -> line.startsWith("jvm_memory_used_bytes{area=\"heap\""))
                        .mapToDouble(line -> Double.parseDouble(line.replaceFirst(".* ", "")))
                        .sum()
                / (1 << 20));
    }

    /** A clean stop. */
    @Override
    public void close() throws IOException {
        http.close();
        process.destroy();
        process.onExit().join();
    }

    private String send(ClassicRequestBuilder request) {
        return exchange(
                request,
                response -> response.getEntity() == null ? "" : EntityUtils.toString(response.getEntity(), UTF_8));
    }

    private <T> T exchange(ClassicRequestBuilder builder, HttpClientResponseHandler<T> reader) {
        ClassicHttpRequest request =
                builder.addHeader("Authorization", "Bearer " + KEY).build();
        try {
            return http.execute(request, response -> {
                if (response.getCode() >= 300) {
                    throw new IllegalStateException(request + ": " + EntityUtils.toString(response.getEntity(), UTF_8));
                }
                return reader.handleResponse(response);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
