package org.ledgerdemain.web.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Examples;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Programs;
import org.pcollections.PMap;

@Tag("slow")
class RefereeExampleIT {
    @Test
    void aProgramDecidesCommandsWithTheDomainAndItsOneLibrary(@TempDir Path temporary)
            throws IOException, URISyntaxException {
        Path collections = Path.of(
                PMap.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String classPath = String.join(
                File.pathSeparator,
                Examples.build("referee", temporary).toString(),
                Examples.domainJar().toString(),
                collections.toString());

        Exit exit = Programs.run(
                Map.of(),
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        "com.example.referee.Referee"));

        assertThat(exit.out().lines())
                .as(exit.err())
                .containsExactly(
                        "Refused: Ilsa has 30 sp and this takes 70 sp. Borrow 40 sp, or spend less.",
                        "Left in the purse: 30");
    }
}
