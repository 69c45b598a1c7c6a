package org.ledgerdemain.web.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.web.demo.Demo;
import org.ledgerdemain.web.requests.Addresses;
import org.ledgerdemain.web.service.Service;
import org.ledgerdemain.web.service.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "demo",
        description = "Runs the service in a throwaway folder, with a played campaign of each magic system.")
final class DemoCommand implements Callable<Integer> {
    @Mixin
    final AddressOptions address = new AddressOptions();

    @Mixin
    final SubscriberOptions subscribers = new SubscriberOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws InterruptedException {
        return Lifetime.untilSignalled(this::start);
    }

    private void start(Lifetime lifetime) {
        Path folder = throwawayFolder();
        lifetime.atEnd(() -> delete(folder));
        Settings settings = subscribers.addedTo(address.settings(folder, null));
        var service = new Service(settings);
        lifetime.atEnd(service::close);
        Demo.play(service);
        String url = ServeCommand.announce(service, settings, output.out());
        output.out()
                .println("Or, in another browser, as Ilsa's player:\n  "
                        + Addresses.signInLink(url, Demo.playersKey(service)));
        output.out().println("Ctrl-C stops the demo, and nothing of it is kept.");
    }

    private static Path throwawayFolder() {
        try {
            return Files.createTempDirectory("ledgerdemain-demo");
        } catch (IOException e) {
            throw new CannotOpen("The demo needs a folder in " + System.getProperty("java.io.tmpdir")
                    + ", and cannot make one there.");
        }
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
