package org.ledgerdemain.web.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.web.service.Settings;
import picocli.CommandLine.Option;

/** Where the service listens. */
final class AddressOptions {
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--host",
            paramLabel = "H",
            defaultValue = "${env:LEDGERDEMAIN_HOST:-127.0.0.1}",
            description =
                    "The address to listen on; 0.0.0.0 lets in phones on the table's network. Default: ${DEFAULT-VALUE}.")
    String host = "";

    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "${env:LEDGERDEMAIN_PORT:-8080}",
            description = "0 takes any free port. Default: ${DEFAULT-VALUE}.")
    int port;

    Settings settings(Path data, @Nullable String database) {
        if (port < 0 || port > LAST_PORT) {
            throw new CannotOpen("--port must be from 0 to " + LAST_PORT + ".");
        }
        String ownerKey =
                requireNonNullElse(System.getenv("LEDGERDEMAIN_OWNER_KEY"), "").strip();
        return new Settings(
                data, database, host, port, ownerKey.isEmpty() ? null : ownerKey, false, data.resolve("plugins"));
    }
}
