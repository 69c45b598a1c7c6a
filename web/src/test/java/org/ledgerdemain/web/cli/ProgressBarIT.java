package org.ledgerdemain.web.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;

@Tag("slow")
class ProgressBarIT {
    @TempDir
    Path folder;

    /** The file comes through a pipe that pauses, which makes the check long on any machine. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aLongCheckShowsAProgressBarOnATerminal() throws IOException {
        Programs.require("script");
        Path export = Files.writeString(
                folder.resolve("export.jsonl"),
                TestCampaign.existing("salt-marsh").get("/export").text());
        String verify = RunningJar.command("verify", folder.resolve("pipe").toString()).stream()
                .map(word -> "'" + word + "'")
                .collect(joining(" "));
        String slowly =
                "cd \"$FOLDER\"; mkfifo pipe; { head -n 40 \"$FILE\"; sleep 1; tail -n +41 \"$FILE\"; } > pipe & script -qec \"$VERIFY\" /dev/null";

        Exit exit = Programs.run(
                Map.of("FOLDER", folder.toString(), "FILE", export.toString(), "VERIFY", verify, "TERM", "xterm"),
                List.of("sh", "-c", slowly));

        assertThat(exit.out())
                .containsSubsequence("Checking 100%", "93/93", "The chain is sound")
                .doesNotContain("WARNING");
    }
}
