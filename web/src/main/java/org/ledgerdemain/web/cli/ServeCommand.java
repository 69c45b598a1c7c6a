package org.ledgerdemain.web.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.ledgerdemain.web.requests.Addresses;
import org.ledgerdemain.web.service.Service;
import org.ledgerdemain.web.service.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "serve",
        description = "Runs the service.",
        footer =
                "%nEach option is also an environment variable, such as LEDGERDEMAIN_PORT. LEDGERDEMAIN_OWNER_KEY sets the owner's key.")
final class ServeCommand implements Callable<Integer> {
    @Mixin
    final StoreOptions store = new StoreOptions();

    @Mixin
    final AddressOptions address = new AddressOptions();

    @Mixin
    final SubscriberOptions subscribers = new SubscriberOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = subscribers.addedTo(address.settings(store.folder(), store.database));
        return Lifetime.untilSignalled(lifetime -> {
            var service = new Service(settings);
            lifetime.atEnd(service::close);
            announce(service, settings, output.out());
        });
    }

    /** Starts to listen, and gives the address. The owner's first key is made only once its link can be used. */
    static String announce(Service service, Settings settings, PrintWriter out) {
        String address = Addresses.of(settings.host(), service.listen().getPort());
        String link = service.keys().hasOwner()
                ? ""
                : "\nSign in as the owner. Keep this link; it is shown once:\n  "
                        + Addresses.signInLink(address, service.keys().renewOwnerKey());
        out.println("Ledgerdemain is at " + address + link);
        return address;
    }
}
