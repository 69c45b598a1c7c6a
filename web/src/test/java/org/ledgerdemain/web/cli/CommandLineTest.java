package org.ledgerdemain.web.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.TestCampaign;

/** The commands that need no server, on exports of the demo's first campaign. */
class CommandLineTest {
    private static final TestCampaign MARSH = TestCampaign.existing("salt-marsh");
    private static final String EXPORT = MARSH.get("/export").text();
    private static final String SEAL = MARSH.get("/sessions/2").at("/seal").asText();

    @TempDir
    Path folder;

    @Test
    void aSoundExportVerifiesAndItsSealHolds() throws IOException {
        Exit exit = run("verify", file(EXPORT), "--seal", SEAL);

        assertThat(exit.code()).isZero();
        assertThat(exit.out())
                .contains("sound up to entry 93", "nothing up to entry 37 has changed")
                .doesNotContain("Warning");
        assertThat(exit.err()).isEmpty();
    }

    @Test
    void theFirstChangedEntryIsNamed() throws IOException {
        assertFails(run("verify", file(EXPORT.replace("\"amount\":1800", "\"amount\":8100"))), "Entry 24 was changed");
    }

    @Test
    void aFileCutShortAtALineEndIsCaught() throws IOException {
        assertFails(run("verify", file(EXPORT.lines().limit(51).collect(joining("\n")))), "Entry 51 is missing");
    }

    @Test
    void aSealFromAnotherChainFails() throws IOException {
        String other = TestCampaign.existing("copper-hills")
                .get("/sessions/2")
                .at("/seal")
                .asText();

        assertFails(run("verify", file(EXPORT), "--seal", other), "No game session in this file has that seal");
    }

    @Test
    void aPlayersExportVerifiesAndReplaysWithoutItsSecrets() throws IOException {
        String file = file(MARSH.as("viewer").get("/export").text());
        Exit verified = run("verify", file, "--seal", SEAL);
        Exit replayed = run("replay", file);

        assertThat(verified.code()).isZero();
        assertThat(verified.out()).contains("The seal holds", "Only the chain was checked");
        assertThat(replayed.code()).isZero();
        assertThat(replayed.out()).contains("Ilsa casts Slumber", "hidden").doesNotContain("belt");
    }

    @Test
    void replayTellsOneGameSessionOfOneCasterOnEitherTimeline() throws IOException {
        assertThat(run("replay", file(EXPORT), "--session", "2", "--caster", "ilsa")
                        .out())
                .contains("Ilsa rolls 14 − 3 = 11", SEAL)
                .doesNotContain("Odo rolls", "Ilsa casts");
        assertThat(run("replay", file(EXPORT), "--recorded").out())
                .containsSubsequence("Ilsa rolls 4 − 3 = 1", "Reason: The die showed 14");
    }

    @Test
    void whatIsNotThereGetsOnePlainLine() throws IOException {
        assertFails(run("verify", folder.resolve("missing").toString()), "The file ");
        assertFails(run("replay", file(EXPORT), "--session", "99"), "There is no game session");
    }

    @Test
    void helpListsTheCommandsAndAWrongFlagPointsToIt() {
        Exit help = run("--help");
        Exit wrong = run("serve", "--prot", "0");

        assertThat(help.code()).isZero();
        assertThat(help.out()).contains("serve", "demo", "verify", "replay", "owner-key");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err().lines()).singleElement().asString().contains("--prot", "ledgerdemain serve --help");
    }

    private String file(String content) throws IOException {
        return Files.writeString(folder.resolve("export.jsonl"), content).toString();
    }

    private static void assertFails(Exit exit, String beginning) {
        assertThat(exit.code()).isEqualTo(1);
        assertThat((exit.out() + exit.err()).lines()).singleElement().asString().startsWith(beginning);
    }

    private static Exit run(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int code = Ledgerdemain.run(new PrintWriter(out), new PrintWriter(err), arguments);
        return new Exit(code, out.toString(), err.toString());
    }
}
