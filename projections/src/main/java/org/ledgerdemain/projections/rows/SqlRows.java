package org.ledgerdemain.projections.rows;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Timeline;

/** One campaign's rows in SQL, and the cursor that says which entry they have reached. */
public record SqlRows(Jdbi jdbi, ObjectMapper mapper, ReadModel model, CampaignId campaign) implements Rows {
    /** A usual page, and the row that tells whether another follows. */
    private static final int FIRST_BATCH = 101;

    private static final int LARGEST_BATCH = 2_048;

    private record Cursor(int version, int entry, String hash) {}

    private record Batch(List<Row<byte[]>> rows, int asked) {}

    @Override
    public <T> Stream<Row<T>> after(Shelf<T> shelf, long place) {
        return Stream.iterate(
                        batch(shelf, place, FIRST_BATCH),
                        Objects::nonNull,
                        last -> last.rows().size() < last.asked()
                                ? null
                                : batch(
                                        shelf,
                                        last.rows().get(last.asked() - 1).place(),
                                        Math.min(LARGEST_BATCH, last.asked() * 4)))
                .flatMap(batch -> batch.rows().stream())
                .map(row -> new Row<>(row.place(), read(row.body(), shelf.type())));
    }

    @Override
    public <T> Optional<T> at(Shelf<T> shelf, long place) {
        return batch(shelf, place - 1, 1).rows().stream()
                .filter(row -> row.place() == place)
                .map(row -> read(row.body(), shelf.type()))
                .findFirst();
    }

    /** Brings the rows up to this timeline, and moves the cursor in the same transaction. */
    public void catchUp(Game game, Timeline timeline) {
        catchUp(game, timeline, entry -> {});
    }

    public void catchUp(Game game, Timeline timeline, IntConsumer progress) {
        Optional<Integer> reached = cursor().filter(at -> at.version() == model.version()
                        && timeline.chronicle().has(at.entry())
                        && timeline.chronicle().entry(at.entry()).hash().equals(at.hash()))
                .map(Cursor::entry);
        if (reached.equals(Optional.of(timeline.size()))) {
            return;
        }
        jdbi.useTransaction(sql -> {
            if (reached.isEmpty()) {
                drop(sql);
            }
            new CatchUp(model, game, reached.map(timeline::asRecordedAt).orElse(Timeline.EMPTY), timeline)
                    .run(changes -> write(sql, changes), progress);
            sql.execute("DELETE FROM view_cursor WHERE campaign = ?", campaign.value());
            sql.execute(
                    "INSERT INTO view_cursor VALUES (?, ?, ?, ?)",
                    campaign.value(),
                    model.version(),
                    timeline.size(),
                    timeline.newest().hash());
        });
    }

    /** Whether the rows are those of the entry with this chain hash. */
    public boolean haveReached(String head) {
        return cursor().filter(
                        at -> at.version() == model.version() && at.hash().equals(head))
                .isPresent();
    }

    public void drop() {
        jdbi.useTransaction(this::drop);
    }

    /** How many rows differ from those of a fresh fold of the timeline, are missing, or should not be there. */
    public long faults(Game game, Timeline timeline, IntConsumer progress) {
        return jdbi.withHandle(sql -> {
            var sound = new AtomicLong();
            var present = new AtomicLong();
            var due = new AtomicLong();
            new CatchUp(model, game, Timeline.EMPTY, timeline)
                    .run(
                            changes -> changes.added().forEach(row -> {
                                Optional<byte[]> stored = sql.select(
                                                "SELECT body FROM view_row WHERE campaign = ? AND shelf = ? AND place = ?",
                                                campaign.value(),
                                                row.address().shelf(),
                                                row.address().place())
                                        .mapTo(byte[].class)
                                        .findOne();
                                due.incrementAndGet();
                                present.addAndGet(stored.isPresent() ? 1 : 0);
                                sound.addAndGet(
                                        stored.filter(body -> Arrays.equals(body, bytes(row.body())))
                                                        .isPresent()
                                                ? 1
                                                : 0);
                            }),
                            progress);
            long all = sql.select("SELECT count(*) FROM view_row WHERE campaign = ?", campaign.value())
                    .mapTo(long.class)
                    .one();
            return due.get() - sound.get() + all - present.get();
        });
    }

    private Optional<Cursor> cursor() {
        return jdbi.withHandle(
                sql -> sql.select("SELECT version, entry, hash FROM view_cursor WHERE campaign = ?", campaign.value())
                        .map((row, context) -> new Cursor(row.getInt(1), row.getInt(2), row.getString(3)))
                        .findOne());
    }

    private void drop(Handle sql) {
        sql.execute("DELETE FROM view_cursor WHERE campaign = ?", campaign.value());
        sql.execute("DELETE FROM view_row WHERE campaign = ?", campaign.value());
    }

    private void write(Handle sql, CatchUp.Changes changes) {
        try (PreparedBatch delete =
                        sql.prepareBatch("DELETE FROM view_row WHERE campaign = ? AND shelf = ? AND place = ?");
                PreparedBatch insert = sql.prepareBatch("INSERT INTO view_row VALUES (?, ?, ?, ?)")) {
            changes.removed().forEach(address -> delete.add(campaign.value(), address.shelf(), address.place()));
            changes.added()
                    .forEach(row -> insert.add(
                            campaign.value(),
                            row.address().shelf(),
                            row.address().place(),
                            bytes(row.body())));
            delete.execute();
            insert.execute();
        }
    }

    private Batch batch(Shelf<?> shelf, long place, int size) {
        return new Batch(
                jdbi.withHandle(sql -> sql.select(
                                "SELECT place, body FROM view_row WHERE campaign = ? AND shelf = ? AND place > ? ORDER BY campaign, shelf, place LIMIT ?",
                                campaign.value(),
                                shelf.name(),
                                place,
                                size)
                        .map((row, context) -> new Row<>(row.getLong(1), row.getBytes(2)))
                        .list()),
                size);
    }

    private <T> T read(byte[] body, Class<T> type) {
        try {
            return mapper.readValue(body, type);
        } catch (IOException e) {
            throw new UnreadableData("a row of a read model is damaged", e);
        }
    }

    private byte[] bytes(Object body) {
        try {
            return mapper.writeValueAsBytes(body);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
