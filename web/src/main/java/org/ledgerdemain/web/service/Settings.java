package org.ledgerdemain.web.service;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.application.store.DataFolder;
import org.ledgerdemain.application.store.Database;

/**
 * What the operator chose.
 *
 * @param database a JDBC URL, which takes the place of the file in the data folder
 * @param port 0 for any that is free
 * @param ownerKey takes the place of the stored one
 * @param plugins the folder of jars with Java subscribers, which need not exist
 */
public record Settings(
        Path data,
        @Nullable String database,
        String host,
        int port,
        @Nullable String ownerKey,
        boolean allowPrivateWebhooks,
        Path plugins) {
    public Settings withSubscribers(boolean privateWebhooks, Path pluginFolder) {
        return new Settings(data, database, host, port, ownerKey, privateWebhooks, pluginFolder);
    }

    Database openDatabase() {
        DataFolder.requireWritable(data);
        Database opened = database == null ? Database.inFolder(data) : Database.at(database, data);
        if (opened.isReadOnly()) {
            opened.close();
            throw new CannotOpen("The database takes no writes. Give one that is neither read-only nor a standby.");
        }
        return opened;
    }
}
