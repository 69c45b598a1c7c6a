package org.ledgerdemain.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Games;

/** Where the benchmark keeps its files: on the disk of the checkout, which is the disk that is measured. */
final class Workbench {
    static final Path FOLDER = Path.of("benchmark/target");
    static final Games GAMES = Games.installed();
    static final Json JSON = new Json(GAMES);

    private Workbench() {}

    /** Empties the folder, if an earlier run has used it. */
    static Path freshFolder(String name) throws IOException {
        Path folder = FOLDER.resolve("data").resolve(name).toAbsolutePath();
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        return Files.createDirectories(folder);
    }

    /** Runs the work for each number from 0, all at once. */
    static void together(int count, IntConsumer work) {
        IntStream.range(0, count)
                .mapToObj(n -> CompletableFuture.runAsync(() -> work.accept(n), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
