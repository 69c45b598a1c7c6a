package org.ledgerdemain.web.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds a project under {@code examples} as its reader would, but against this build's domain and with nothing installed. */
public final class Examples {
    private Examples() {}

    /** Gives the jar. A copy is built, so that the project's own tree stays clean. */
    public static Path build(String name, Path temporary) throws IOException {
        Path example = Folders.PROJECT.resolve("examples").resolve(name);
        Path project = temporary.resolve(name);
        try (Stream<Path> files = Files.walk(example)) {
            for (Path file : files.map(example::relativize)
                    .filter(file -> !file.startsWith("target"))
                    .toList()) {
                Files.copy(example.resolve(file), project.resolve(file));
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
        return project.resolve("target/" + name + ".jar");
    }

    public static Path domainJar() {
        return Folders.PROJECT.resolve(
                "domain/target/ledgerdemain-domain-" + System.getProperty("project.version") + ".jar");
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
        Files.copy(domainJar(), domain.resolve(name + ".jar"));
        return repository;
    }
}
