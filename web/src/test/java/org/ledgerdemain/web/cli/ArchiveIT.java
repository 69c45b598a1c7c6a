package org.ledgerdemain.web.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;

@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class ArchiveIT {
    private static final String NAME = "ledgerdemain-" + System.getProperty("project.version");

    @Test
    void unpackedInAPathWithSpacesItsScriptRunsAlsoThroughALink(@TempDir Path temporary) throws IOException {
        Path folder = temporary.resolve("my games");
        Programs.run(
                Map.of(),
                List.of(
                        Programs.require("unzip").toString(),
                        "-q",
                        Folders.PROJECT.resolve("web/target/" + NAME + ".zip").toString(),
                        "-d",
                        folder.toString()));
        Path link = Files.createSymbolicLink(temporary.resolve("ledger"), folder.resolve(NAME + "/ledgerdemain"));
        Path export = Files.copy(
                Path.of("src/test/resources/kept/1/study-scrolls.export.jsonl"), folder.resolve("last year.jsonl"));

        Exit verified = Programs.run(
                Map.of("JAVA_OPTS", "-Xmx200m -XX:TieredStopAtLevel=1"),
                List.of(link.toString(), "verify", export.toString()));
        Exit javaless = Programs.run(Map.of("JAVA_HOME", folder.toString()), List.of(link.toString(), "--version"));

        assertThat(verified.out()).as(verified.err()).contains("The chain is sound");
        assertThat(javaless.err()).startsWith("Ledgerdemain needs Java 17");
        assertThat(folder.resolve(NAME + "/ledgerdemain.cmd")).content().startsWith("@echo off\r\n");
        assertThat(folder.resolve(NAME + "/docs/gm-guide.md")).exists();
        assertThat(folder.resolve(NAME + "/CHANGELOG.md")).exists();
    }

    @Test
    void theScriptKeepsTheClassesOfItsFirstServiceForLaterOnes(@TempDir Path folder) throws IOException {
        Path jar =
                Files.copy(Folders.PROJECT.resolve("web/target/ledgerdemain.jar"), folder.resolve("ledgerdemain.jar"));
        Path stale = Files.createFile(folder.resolve("ledgerdemain-0.jsa"));
        Path log = folder.resolve("classes.log");
        Map<String, String> environment = Map.of("LEDGERDEMAIN_JAR", jar.toString());
        List<String> serve = List.of(
                "sh",
                "src/archive/ledgerdemain",
                "serve",
                "--port",
                "0",
                "--data",
                folder.resolve("data").toString());

        try (RunningJar first = RunningJar.startBy(environment, serve)) {
            assertThat(first.stop().err()).isEmpty();
        }
        RunningJar.startBy(
                        Map.of("LEDGERDEMAIN_JAR", jar.toString(), "JAVA_OPTS", "-Xlog:class+load:file=" + log), serve)
                .close();

        assertThat(log).content().contains("org.ledgerdemain.web.service.Service source: shared objects file");
        assertThat(stale).doesNotExist();
    }
}
