package org.ledgerdemain.web.cli;

import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.web.requests.Addresses;
import org.ledgerdemain.web.service.Service;
import org.ledgerdemain.web.service.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "owner-key",
        description = "Makes the owner a new sign-in link, and ends the old one. Stop the service first.")
final class OwnerKeyCommand implements Runnable {
    @Mixin
    final StoreOptions store = new StoreOptions();

    @Mixin
    final AddressOptions address = new AddressOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        Settings settings = address.settings(store.folder(), store.database);
        if (settings.ownerKey() != null) {
            throw new CannotOpen("LEDGERDEMAIN_OWNER_KEY sets the owner's key. Change or unset that.");
        }
        try (var service = new Service(settings)) {
            output.out()
                    .println("Start the service, then sign in as the owner:\n  "
                            + Addresses.signInLink(
                                    Addresses.of(settings.host(), settings.port()),
                                    service.keys().renewOwnerKey()));
        }
    }
}
