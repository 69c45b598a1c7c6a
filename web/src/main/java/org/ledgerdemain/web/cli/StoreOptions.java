package org.ledgerdemain.web.cli;

import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the data is. */
final class StoreOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:LEDGERDEMAIN_DATA}",
            description = "The data folder. By default, ledgerdemain in the user's own.")
    @Nullable
    Path data;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            defaultValue = "${env:LEDGERDEMAIN_DATABASE}",
            description = "A database to use in place of the file in the data folder.")
    @Nullable
    String database;

    Path folder() {
        return requireNonNullElseGet(
                data,
                () -> Stream.of("LOCALAPPDATA", "XDG_DATA_HOME")
                        .map(System::getenv)
                        .filter(folder -> folder != null && !folder.isBlank())
                        .findFirst()
                        .map(Path::of)
                        .orElse(Path.of(System.getProperty("user.home"), ".local", "share"))
                        .resolve("ledgerdemain"));
    }
}
