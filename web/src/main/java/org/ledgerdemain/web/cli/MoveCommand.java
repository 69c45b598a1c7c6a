package org.ledgerdemain.web.cli;

import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.application.store.Relocation;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
        name = "move",
        description = "Copies every campaign, key and subscriber into an empty database. Stop the service first.")
final class MoveCommand implements Runnable {
    @Option(names = "--to", paramLabel = "JDBC_URL", required = true, description = "The new database.")
    String to = "";

    @Mixin
    final StoreOptions store = new StoreOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        try (Database old = store.database == null
                        ? Database.existingIn(store.folder())
                        : Database.at(store.database, store.folder());
                Database fresh = Database.at(to)) {
            Relocation.copy(old, fresh);
        }
        output.out()
                .println(
                        "Everything is copied, and the old database is as it was. From now on, serve with --database and the new URL.");
    }
}
