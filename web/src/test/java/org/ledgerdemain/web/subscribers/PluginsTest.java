package org.ledgerdemain.web.subscribers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micronaut.context.ApplicationContext;
import io.micronaut.context.annotation.Requires;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.web.support.TestService;

class PluginsTest {
    private static final String WITH_BEAN = "test.with-subscriber-bean";

    /** The other tests' services go without it. */
    @Singleton
    @Requires(property = WITH_BEAN)
    static final class Counting implements Subscriber {
        final List<Integer> entries = new CopyOnWriteArrayList<>();

        @Override
        public String name() {
            return "counting";
        }

        @Override
        public void onEntry(Notice notice) {
            entries.add(notice.entry());
        }

        @Override
        public void onTest(String campaign) throws IOException {
            throw new IOException("The abacus is lost");
        }
    }

    /** What the sound jar names. */
    public static final class Quiet implements Subscriber {
        @Override
        public String name() {
            return "quiet";
        }

        @Override
        public void onEntry(Notice notice) {}
    }

    @Test
    void aMicronautBeanIsASubscriber() {
        System.setProperty(WITH_BEAN, "true");
        try (var service = TestService.start()) {
            Gm gm = Gm.ofNewCampaign(service.owner());
            gm.awaitCaughtUp("counting");

            assertThat(service.bean(Counting.class).entries).containsExactly(1, 2);
            assertThat(gm.control("counting", "test").at("/detail").asText()).contains("The abacus is lost");
            gm.client().delete(gm.path("/subscribers/counting")).problem(409, "subscriber-installed");
        } finally {
            System.clearProperty(WITH_BEAN);
        }
    }

    @Test
    void aDamagedJarOrAMissingClassLeavesTheOtherPluginsWorking(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a-damaged.jar"), "half a download");
        jarNaming("com.example.NotThere", folder.resolve("b-incomplete.jar"));
        jarNaming(Quiet.class.getName(), folder.resolve("c-sound.jar"));

        assertThat(new Plugins(folder)
                        .all(Subscriber.class, TestService.shared().bean(ApplicationContext.class)))
                .extracting(Subscriber::name)
                .containsExactly("quiet");
    }

    private static void jarNaming(String service, Path file) throws IOException {
        try (var jar = new JarOutputStream(Files.newOutputStream(file))) {
            jar.putNextEntry(new JarEntry("META-INF/services/" + Subscriber.class.getName()));
            jar.write(service.getBytes(UTF_8));
        }
    }
}
