package org.ledgerdemain.projections.books;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.Viewpoint;

/** One table: the views that give its rows, so that secrecy holds as it does for them, and its columns. */
final class CsvTable<T> {
    /** A list that is read a page at a time. */
    interface Source<T> {
        Page<T> page(Reading reading, Paging paging);
    }

    /** The value of one cell. */
    interface Cell<T> {
        @Nullable
        Object of(Reading reading, T row);
    }

    /** A row with the caster whose list it comes from. */
    record Owned<T>(CasterId caster, T row) {}

    private record Piece(String text, int source, @Nullable Long nextAfter) {}

    private final BiFunction<Reading, CsvRequest, List<Source<T>>> sources;
    private final Map<String, Cell<T>> columns = new LinkedHashMap<>();

    private CsvTable(BiFunction<Reading, CsvRequest, List<Source<T>>> sources) {
        this.sources = sources;
    }

    static <T> CsvTable<T> of(BiFunction<CsvRequest, Paging, View<Page<T>>> view) {
        return new CsvTable<>((first, request) ->
                List.of((reading, paging) -> view.apply(request, paging).read(reading)));
    }

    /** For a list that is at hand whole. */
    static <T> CsvTable<T> ofAll(BiFunction<CsvRequest, Reading, List<T>> rows) {
        return of((request, paging) -> reading -> new Page<>(rows.apply(request, reading), null));
    }

    /** One caster's list after another. */
    static <T> CsvTable<Owned<T>> ofEachCaster(BiFunction<CasterId, Paging, View<Page<T>>> view) {
        Function<CasterId, Source<Owned<T>>> source = caster -> (reading, paging) -> {
            Page<T> page = view.apply(caster, paging).read(reading);
            return new Page<>(
                    page.items().stream().map(row -> new Owned<>(caster, row)).toList(), page.nextAfter());
        };
        return new CsvTable<Owned<T>>((reading, request) ->
                        request.casters(reading).stream().map(source).toList())
                .with("caster", Owned::caster)
                .named("caster name", Owned::caster);
    }

    CsvTable<T> with(String heading, Function<T, @Nullable Object> value) {
        return reading(heading, (reading, row) -> value.apply(row));
    }

    /** A column that has names in place of ids. */
    CsvTable<T> named(String heading, Function<T, @Nullable Object> ids) {
        return reading(heading, (reading, row) -> {
            Object value = ids.apply(row);
            Stream<?> each = value instanceof Collection<?> items ? items.stream() : Stream.ofNullable(value);
            return each.map(id -> Phrase.of(reading.campaign(), "{}", id)).toList();
        });
    }

    /** Two columns: the day's number, and its date. */
    CsvTable<T> dated(String prefix, Function<T, @Nullable Integer> day) {
        return with(prefix + "day", day::apply).reading(prefix + "date", (reading, row) -> {
            Integer number = day.apply(row);
            return number == null ? null : GameTime.dawnOf(number).dateIn(reading.campaign());
        });
    }

    CsvTable<T> reading(String heading, Cell<T> cell) {
        columns.put(heading, cell);
        return this;
    }

    /** The first page is read at once, so that a refusal comes before any of the file. The others are read as they are asked for. */
    Stream<String> write(ReadModels views, Viewpoint viewpoint, CsvRequest request) {
        List<Source<T>> all = views.ask(viewpoint, reading -> sources.apply(reading, request));
        BiFunction<Integer, Long, @Nullable Piece> read = (source, after) -> source == all.size()
                ? null
                : views.ask(viewpoint, reading -> {
                    Page<T> page = all.get(source).page(reading, new Paging(after, Limits.PAGE_SIZE));
                    return new Piece(
                            page.items().stream()
                                    .map(row -> Csv.row(columns.values().stream()
                                            .<@Nullable Object>map(cell -> cell.of(reading, row))))
                                    .collect(joining()),
                            source,
                            page.nextAfter());
                });
        Stream<Piece> pieces = Stream.iterate(
                read.apply(0, 0L),
                Objects::nonNull,
                last -> last.nextAfter() == null
                        ? read.apply(last.source() + 1, 0L)
                        : read.apply(last.source(), last.nextAfter()));
        return Stream.concat(Stream.of(Csv.header(columns.keySet())), pieces.map(Piece::text));
    }
}
