package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestService;

/** Builds examples/chronicle as its reader would, but against this build's domain and with nothing installed. */
class ChronicleExampleIT {
    private static final Path EXAMPLE = Folders.PROJECT.resolve("examples/chronicle");

    @Test
    void theExampleBuildsByItselfAndWritesAChronicleInThePackagedService(@TempDir Path temporary) throws IOException {
        Path plugins = Files.createDirectories(temporary.resolve("data/plugins"));
        Files.copy(build(temporary), plugins.resolve("chronicle.jar"));
        Path chronicles = temporary.resolve("chronicles");

        try (var jar = RunningJar.start(
                Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY, "CHRONICLE_FOLDER", chronicles.toString()),
                "serve",
                "--port",
                "0",
                "--data",
                temporary.resolve("data").toString())) {
            Gm gm = Gm.ofNewCampaign(jar.owner());
            Reply closed = gm.play("""
                {type: 'OpenSession', title: 'The ford'}
                {type: 'GrantSpell', caster: 'ilsa', spell: 'fire-burst'}
                {type: 'AddContact', contact: 'spy', name: 'The Spy', secret: true}
                {type: 'CloseSession'}""");
            gm.awaitCaughtUp("chronicle");
            Path file = chronicles.resolve(gm.campaign() + ".md");
            String written = Folders.read(file);
            assertThat(written)
                    .containsSubsequence(
                            "## Game session 1",
                            "Ilsa learns Fire Burst",
                            closed.at("/hash").asText())
                    .doesNotContain("Spy");

            gm.post("/subscribers/chronicle/replay", "{entry: 1}").expect(200);
            gm.awaitCaughtUp("chronicle");
            assertThat(Folders.read(file)).isEqualTo(written);

            // Here, since this is the service that runs without --allow-private-webhooks. The address is its own.
            gm.subscribe("/webhooks", jar.base() + "/health").problem(422, "private-address");
        }
    }

    /** A copy is built, so that the project's own tree stays clean. */
    private static Path build(Path temporary) throws IOException {
        Path project = temporary.resolve("chronicle");
        try (Stream<Path> files = Files.walk(EXAMPLE)) {
            for (Path file : files.map(EXAMPLE::relativize)
                    .filter(file -> !file.startsWith("target"))
                    .toList()) {
                Files.copy(EXAMPLE.resolve(file), project.resolve(file));
            }
        }
        Path repository = repositoryWithDomain(temporary.resolve("repository"));
        Exit maven = Programs.run(
                Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"),
                List.of(
                        Programs.require("mvn").toString(),
                        "--batch-mode",
                        "--quiet",
                        "-Dmaven.repo.local=" + repository,
                        "--file",
                        project.toString(),
                        "package"));
        // JUnit would warn of each link as it cleans up.
        try (Stream<Path> files = Files.walk(repository)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
        assertThat(maven.code()).as(maven.out()).isZero();
        return project.resolve("target/chronicle.jar");
    }

    /** A local repository whose org/ledgerdemain is its own, and whose other groups are links into the real one. */
    private static Path repositoryWithDomain(Path repository) throws IOException {
        Path real = Path.of(System.getProperty("maven.repo.local"));
        String version = System.getProperty("project.version");
        Path group = Files.createDirectories(repository.resolve("org/ledgerdemain"));
        try (Stream<Path> top = Files.list(real);
                Stream<Path> org = Files.list(real.resolve("org"))) {
            for (Path other : Stream.concat(top, org)
                    .map(real::relativize)
                    .filter(it -> !Files.exists(repository.resolve(it)))
                    .toList()) {
                Files.createSymbolicLink(repository.resolve(other), real.resolve(other));
            }
        }
        Path parent = Files.createDirectories(group.resolve("ledgerdemain/" + version));
        Path domain = Files.createDirectories(group.resolve("ledgerdemain-domain/" + version));
        String name = "ledgerdemain-domain-" + version;
        Files.copy(Folders.PROJECT.resolve("pom.xml"), parent.resolve("ledgerdemain-" + version + ".pom"));
        Files.copy(Folders.PROJECT.resolve("domain/pom.xml"), domain.resolve(name + ".pom"));
        Files.copy(Folders.PROJECT.resolve("domain/target/" + name + ".jar"), domain.resolve(name + ".jar"));
        return repository;
    }
}
