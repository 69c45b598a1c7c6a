package org.ledgerdemain.application.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CompactorTest {
    private static final long MEGABYTE = 1 << 20;

    @Test
    void theFileShrinksWhileItIsOpenAndLosesNothing(@TempDir Path folder) throws IOException {
        Path file = H2.fileIn(folder);
        try (Database database = Database.inFolder(folder)) {
            int rows = 0;
            while (Files.size(file) < 40 * MEGABYTE) {
                String name = "subscriber-" + rows++;
                database.write(sql -> sql.execute("INSERT INTO java_subscriber VALUES (?)", name));
            }
            // H2 would otherwise keep each chunk for 45 seconds.
            database.jdbi().useHandle(sql -> sql.execute("SET RETENTION_TIME 100"));

            await().atMost(Duration.ofMinutes(1)).until(() -> Files.size(file) < 20 * MEGABYTE);

            assertThat(database.jdbi()
                            .<Integer, RuntimeException>withHandle(
                                    sql -> sql.select("SELECT count(DISTINCT name) FROM java_subscriber")
                                            .mapTo(int.class)
                                            .one()))
                    .isEqualTo(rows);
        }
    }
}
