package org.ledgerdemain.application.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of H2's file is what a kill would leave. It must hold all of a transaction or none of it. */
class WholeTransactionsTest {
    private static final int TABLES = 12;
    private static final int WRITERS = 2;
    private static final int COPIES = Integer.getInteger("copies", 100);

    @TempDir
    Path folder;

    @TempDir
    Path copies;

    private Database database;

    @BeforeEach
    void open() {
        database = Database.inFolder(folder);
        database.jdbi().useHandle(sql -> {
            for (int table = 0; table < TABLES; table++) {
                sql.execute("CREATE TABLE tally" + table + " (writer INT PRIMARY KEY, n INT)");
                sql.execute("INSERT INTO tally" + table + " SELECT x, 0 FROM SYSTEM_RANGE(1, " + WRITERS + ")");
            }
        });
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aFlushBesideOtherWritesLeavesNoPartOfThem() throws IOException {
        var done = new AtomicBoolean();
        List<CompletableFuture<Void>> writers = IntStream.rangeClosed(1, WRITERS)
                .mapToObj(writer -> inThread(() -> {
                    while (!done.get()) {
                        database.jdbi().useTransaction(sql -> addOne(sql, writer));
                    }
                }))
                .toList();
        try {
            for (int copy = 0; copy < COPIES; copy++) {
                database.flush();
                List<Integer> tallies = talliesAfterAKill();
                assertThat(tallies).as("copy %d", copy).containsOnly(tallies.get(0));
            }
        } finally {
            done.set(true);
            writers.forEach(CompletableFuture::join);
        }
        assertThat(talliesAfterAKill().get(0)).isPositive();
    }

    @Test
    void aWriteThatWaitsForARowLetsItsHolderFinish() throws IOException {
        CompletableFuture<Void> second = database.jdbi().inTransaction(first -> {
            first.execute("UPDATE tally0 SET n = n + 1 WHERE writer = 1");
            CompletableFuture<Void> waiting = inThread(() -> database.write(sql -> addOne(sql, 1)));
            await().pollInSameThread()
                    .until(() -> first.select("SELECT count(blocker_id) FROM information_schema.sessions")
                                    .mapTo(int.class)
                                    .one()
                            == 1);
            first.execute("UPDATE tally1 SET n = n + 1 WHERE writer = 1");
            return waiting;
        });
        second.join();

        assertThat(talliesAfterAKill()).startsWith(2, 2, 1);
    }

    private static int addOne(Handle sql, int writer) {
        return IntStream.range(0, TABLES)
                .map(table -> sql.execute("UPDATE tally" + table + " SET n = n + 1 WHERE writer = ?", writer))
                .sum();
    }

    private List<Integer> talliesAfterAKill() throws IOException {
        Files.copy(H2.fileIn(folder), H2.fileIn(copies), StandardCopyOption.REPLACE_EXISTING);
        return Jdbi.create(H2.urlIn(copies) + ";MAX_COMPACT_TIME=0")
                .withHandle(sql -> IntStream.range(0, TABLES)
                        .mapToObj(table -> sql.select("SELECT sum(n) FROM tally" + table)
                                .mapTo(int.class)
                                .one())
                        .toList());
    }

    private static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }
}
