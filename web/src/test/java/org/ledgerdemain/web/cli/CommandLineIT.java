package org.ledgerdemain.web.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;

/** The commands that need no server, on exports of the demo's first campaign. */
class CommandLineIT {
    private static final TestCampaign MARSH = TestCampaign.existing("salt-marsh");
    private static final String EXPORT = MARSH.get("/export").text();
    private static final String SEAL = MARSH.get("/sessions/2").at("/seal").asText();

    @TempDir
    Path folder;

    @Test
    void aSoundExportVerifiesAndItsSealHolds() throws IOException {
        Exit exit = RunningJar.run("verify", file(EXPORT), "--seal", SEAL);

        assertThat(exit.code()).isZero();
        assertThat(exit.out())
                .contains("sound up to entry 81", "nothing up to entry 37 has changed")
                .doesNotContain("Warning");
        assertThat(exit.err()).isEmpty();
    }

    @Test
    void theFirstChangedEntryIsNamed() throws IOException {
        assertFails(
                RunningJar.run("verify", file(EXPORT.replace("\"amount\":1800", "\"amount\":8100"))),
                "Entry 24 was changed");
    }

    @Test
    void aFileCutShortAtALineEndIsCaught() throws IOException {
        assertFails(
                RunningJar.run("verify", file(EXPORT.lines().limit(51).collect(joining("\n")))), "Entry 51 is missing");
    }

    @Test
    void aSealFromAnotherChainFails() throws IOException {
        String other = TestCampaign.existing("copper-hills")
                .get("/sessions/2")
                .at("/seal")
                .asText();

        assertFails(
                RunningJar.run("verify", file(EXPORT), "--seal", other), "No game session in this file has that seal");
    }

    @Test
    void aPlayersExportVerifiesAndReplaysWithoutItsSecrets() throws IOException {
        String file = file(MARSH.as("viewer").get("/export").text());
        Exit verified = RunningJar.run("verify", file, "--seal", SEAL);
        Exit replayed = RunningJar.run("replay", file);

        assertThat(verified.code()).isZero();
        assertThat(verified.out()).contains("The seal holds", "Only the chain was checked");
        assertThat(replayed.code()).isZero();
        assertThat(replayed.out()).contains("Ilsa casts Slumber", "hidden").doesNotContain("belt");
    }

    @Test
    void replayTellsOneGameSessionOfOneCasterOnEitherTimeline() throws IOException {
        assertThat(RunningJar.run("replay", file(EXPORT), "--session", "2", "--caster", "ilsa")
                        .out())
                .contains("Ilsa rolls 14 − 3 = 11", SEAL)
                .doesNotContain("Odo rolls", "Ilsa casts");
        assertThat(RunningJar.run("replay", file(EXPORT), "--recorded").out())
                .containsSubsequence("Ilsa rolls 4 − 3 = 1", "Reason: The die showed 14");
    }

    @Test
    void whatIsNotThereGetsOnePlainLine() throws IOException {
        assertFails(RunningJar.run("verify", folder.resolve("missing").toString()), "The file ");
        assertFails(RunningJar.run("replay", file(EXPORT), "--session", "99"), "There is no game session");
    }

    @Test
    void helpListsTheCommandsAndAWrongFlagPointsToIt() {
        Exit help = RunningJar.run("--help");
        Exit wrong = RunningJar.run("serve", "--prot", "0");

        assertThat(help.code()).isZero();
        assertThat(help.out()).contains("serve", "demo", "verify", "replay", "owner-key");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err().lines()).singleElement().asString().contains("--prot", "ledgerdemain serve --help");
    }

    /** The file comes through a pipe that pauses, which makes the check long on any machine. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aLongCheckShowsAProgressBarOnATerminal() throws IOException {
        Programs.require("script");
        String verify = RunningJar.command("verify", folder.resolve("pipe").toString()).stream()
                .map(word -> "'" + word + "'")
                .collect(joining(" "));
        String slowly =
                "cd \"$FOLDER\"; mkfifo pipe; { head -n 40 \"$FILE\"; sleep 1; tail -n +41 \"$FILE\"; } > pipe & script -qec \"$VERIFY\" /dev/null";

        Exit exit = Programs.run(
                Map.of("FOLDER", folder.toString(), "FILE", file(EXPORT), "VERIFY", verify, "TERM", "xterm"),
                List.of("sh", "-c", slowly));

        assertThat(exit.out())
                .containsSubsequence("Checking 100%", "81/81", "The chain is sound")
                .doesNotContain("WARNING");
    }

    private String file(String content) throws IOException {
        return Files.writeString(folder.resolve("export.jsonl"), content).toString();
    }

    private static void assertFails(Exit exit, String beginning) {
        assertThat(exit.code()).isEqualTo(1);
        assertThat((exit.out() + exit.err()).lines()).singleElement().asString().startsWith(beginning);
    }
}
