package org.ledgerdemain.web.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.micronaut.runtime.server.EmbeddedServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.projections.delivery.DeliveryTimings;
import org.ledgerdemain.web.demo.Demo;
import org.ledgerdemain.web.service.Service;
import org.ledgerdemain.web.service.Settings;

/** The whole service in this process, on a free port and in a folder of its own. A start takes seconds, so share one among tests. */
public final class TestService implements AutoCloseable {
    public static final String OWNER_KEY = "the-owners-key-in-these-tests";

    private static final DeliveryTimings BRISK = new DeliveryTimings(
            Duration.ofMillis(20), Duration.ofMillis(200), DeliveryTimings.USUAL.patience(), Duration.ofMillis(300));

    private final Path folder = Folders.temporary();
    private final Service service;
    private final EmbeddedServer server;

    private TestService(String database, Games games) {
        this(database, games, Map.of());
    }

    private TestService(String database, Games games, Map<Class<?>, List<Class<?>>> plugins) {
        plugins.forEach(this::install);
        service = new Service(
                new Settings(folder, database, "127.0.0.1", 0, OWNER_KEY, true, folder.resolve("plugins")),
                BRISK,
                () -> games);
        server = service.listen();
    }

    public static TestService start() {
        return with(Games.installed());
    }

    public static TestService with(Games games) {
        return new TestService(null, games);
    }

    /** With these classes of the tests named as plugins, under the interface that each implements. */
    public static TestService withPlugins(Map<Class<?>, List<Class<?>>> plugins) {
        return new TestService(null, Games.installed(), plugins);
    }

    public static TestService on(String jdbcUrl) {
        return new TestService(jdbcUrl, Games.installed());
    }

    /** With the campaigns of {@link Demo} played. */
    public static TestService withDemo() {
        TestService started = start();
        Demo.play(started.service);
        return started;
    }

    /** One service for the whole run. Leave its demo campaigns as they are, and do not close it. */
    public static TestService shared() {
        return Shared.SERVICE;
    }

    /** Such as {@code http://127.0.0.1:40123}. */
    public String base() {
        return "http://127.0.0.1:" + server.getPort();
    }

    public Client owner() {
        return stranger().withKey(OWNER_KEY);
    }

    /** A client with no key. */
    public Client stranger() {
        return Client.of(base());
    }

    public Service service() {
        return service;
    }

    public <T> T bean(Class<T> type) {
        return server.getApplicationContext().getBean(type);
    }

    @Override
    public void close() {
        service.close();
        Folders.delete(folder);
    }

    private void install(Class<?> kind, List<Class<?>> classes) {
        try (var jar = new JarOutputStream(Files.newOutputStream(
                Files.createDirectories(folder.resolve("plugins")).resolve(kind.getSimpleName() + ".jar")))) {
            jar.putNextEntry(new JarEntry("META-INF/services/" + kind.getName()));
            jar.write(
                    classes.stream().map(Class::getName).collect(joining("\n")).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Shared {
        static final TestService SERVICE = withDemo();

        static {
            Runtime.getRuntime().addShutdownHook(new Thread(SERVICE::close));
        }
    }
}
