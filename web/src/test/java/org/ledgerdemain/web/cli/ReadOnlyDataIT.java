package org.ledgerdemain.web.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;

/** A service that could record nothing, or back nothing up, does not start. */
@Tag("slow")
class ReadOnlyDataIT {
    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"", "ledger.mv.db", "backups"})
    void aFolderOrAPartOfItThatIsReadOnly(String part) throws IOException {
        Database.inFolder(data).close();
        Files.createDirectory(data.resolve("backups"));
        assertThat(data.resolve(part).toFile().setReadOnly()).isTrue();

        assertRefused(data.resolve(part) + " cannot be written to");
    }

    @Test
    void aDatabaseThatIsReadOnly() {
        String url = PostgresServer.shared().newDatabase();
        Database.at(url).close();

        assertRefused(
                "The database takes no writes", "--database", url + "&options=-c%20default_transaction_read_only=on");
    }

    private void assertRefused(String words, String... flags) {
        var command = new ArrayList<String>();
        if (System.getProperty("user.name").equals("root")) {
            // Root may otherwise write to any file.
            command.addAll(List.of(
                    Programs.require("setpriv").toString(),
                    "--bounding-set=-dac_override",
                    "--inh-caps=-dac_override"));
        }
        command.addAll(RunningJar.command("serve", "--port", "0", "--data", data.toString()));
        command.addAll(List.of(flags));

        Exit exit = RunningJar.failedStart(command);

        assertThat(exit.code()).isEqualTo(1);
        assertThat((exit.out() + exit.err()).lines()).singleElement().asString().contains(words);
    }
}
