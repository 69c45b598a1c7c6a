package org.ledgerdemain.web.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Outside programs that tests use. */
public final class Programs {
    private Programs() {}

    /** Where the program is. Without it the test is skipped, but in CI it fails. */
    public static Path require(String name) {
        Optional<Path> found = find(name);
        if (found.isEmpty() && System.getenv("CI") != null) {
            throw new AssertionError(name + " is not on the PATH, and CI skips no test.");
        }
        assumeTrue(found.isPresent(), name + " is not on the PATH.");
        return found.orElseThrow();
    }

    public static Optional<Path> find(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Runs any command to its end, with these variables added to its environment. */
    public static Exit run(Map<String, String> environment, List<String> command) {
        try (var child = Child.start(environment, command)) {
            return child.awaitExit();
        }
    }
}
