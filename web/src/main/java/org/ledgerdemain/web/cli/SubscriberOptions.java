package org.ledgerdemain.web.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.web.service.Settings;
import picocli.CommandLine.Option;

/** Whom the service may call. */
final class SubscriberOptions {
    @Option(
            names = "--allow-private-webhooks",
            defaultValue = "${env:LEDGERDEMAIN_ALLOW_PRIVATE_WEBHOOKS:-false}",
            description = "Lets webhooks call private and loopback addresses.")
    boolean allowPrivateWebhooks;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            defaultValue = "${env:LEDGERDEMAIN_PLUGINS}",
            description = "A folder of jars with Java subscribers. By default, plugins in the data folder.")
    @Nullable
    Path plugins;

    Settings addedTo(Settings settings) {
        if (plugins != null && !Files.isDirectory(plugins)) {
            throw new CannotOpen("There is no folder " + plugins + ". Make it, or choose another with --plugins.");
        }
        return settings.withSubscribers(allowPrivateWebhooks, requireNonNullElse(plugins, settings.plugins()));
    }
}
