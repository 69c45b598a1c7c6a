package org.ledgerdemain.projections.csv;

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
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;

/** One table: the views that give its rows, so that secrecy holds as it does for them, and its columns. */
public final class CsvTable<T> {

    /** The value of one cell. */
    interface Cell<T> {
        @Nullable
        Object of(QueryContext context, T row);
    }

    /** A row with the caster whose list it comes from. */
    record Owned<T>(CasterId caster, T row) {}

    /** The lists that make up the table, each read a page at a time. */
    private interface Sources<T> {
        List<Function<Paging, Page<T>>> of(QueryContext context, CsvRequest request);
    }

    private final Sources<T> sources;
    private final Map<String, Cell<T>> columns = new LinkedHashMap<>();

    private CsvTable(Sources<T> sources) {
        this.sources = sources;
    }

    public static <T> CsvTable<T> of(BiFunction<CsvRequest, Paging, Query<Page<T>>> query) {
        return of(query, page -> page);
    }

    /** For a query whose answer has more than the page. */
    static <T, R> CsvTable<T> of(BiFunction<CsvRequest, Paging, Query<R>> query, Function<R, Page<T>> page) {
        return new CsvTable<>(
                (context, request) -> List.of(paging -> page.apply(context.ask(query.apply(request, paging)))));
    }

    /** For a list that is at hand whole. */
    static <T> CsvTable<T> ofAll(BiFunction<CsvRequest, QueryContext, List<T>> rows) {
        return new CsvTable<>((context, request) -> List.of(paging -> new Page<>(rows.apply(request, context), null)));
    }

    /** One caster's list after another, or one purse's. */
    static <T, R> CsvTable<Owned<T>> ofEach(
            BiFunction<CsvRequest, QueryContext, List<CasterId>> whose,
            BiFunction<String, Paging, Query<R>> query,
            Function<R, Page<T>> page) {
        return new CsvTable<Owned<T>>((context, request) -> whose.apply(request, context).stream()
                        .<Function<Paging, Page<Owned<T>>>>map(caster ->
                                paging -> page.apply(context.ask(query.apply(caster.value(), paging)))
                                        .map(row -> new Owned<>(caster, row)))
                        .toList())
                .with("caster", Owned::caster)
                .named("caster name", Owned::caster);
    }

    public CsvTable<T> with(String heading, Function<T, @Nullable Object> value) {
        return column(heading, (context, row) -> value.apply(row));
    }

    /** A column that has names in place of ids. */
    public CsvTable<T> named(String heading, Function<T, @Nullable Object> ids) {
        return column(heading, (context, row) -> {
            Object value = ids.apply(row);
            Stream<?> each = value instanceof Collection<?> items ? items.stream() : Stream.ofNullable(value);
            return each.map(id -> Phrase.of(context.campaign(), "{}", id)).toList();
        });
    }

    /** Two columns: the day's number, and its date. */
    CsvTable<T> dated(String prefix, Function<T, @Nullable Integer> day) {
        return with(prefix + "day", day::apply).column(prefix + "date", (context, row) -> {
            Integer number = day.apply(row);
            return number == null ? null : GameTime.dawnOf(number).dateIn(context.campaign());
        });
    }

    CsvTable<T> column(String heading, Cell<T> cell) {
        columns.put(heading, cell);
        return this;
    }

    /** The first page is read at once, so that a refusal comes before any of the file. The others are read as they are asked for. */
    Stream<String> write(QueryContext context, CsvRequest request) {
        List<Function<Paging, Page<T>>> lists = sources.of(context, request);
        BiFunction<Integer, Long, @Nullable Piece<T>> read = (list, after) -> list == lists.size()
                ? null
                : new Piece<>(list, lists.get(list).apply(new Paging(after, Limits.PAGE_SIZE)));
        Stream<Piece<T>> pieces = Stream.iterate(
                read.apply(0, 0L),
                Objects::nonNull,
                last -> last.page().nextAfter() == null
                        ? read.apply(last.list() + 1, 0L)
                        : read.apply(last.list(), last.page().nextAfter()));
        return Stream.concat(
                Stream.of(Csv.header(columns.keySet())),
                pieces.map(piece -> piece.page().items().stream()
                        .map(row ->
                                Csv.row(columns.values().stream().<@Nullable Object>map(cell -> cell.of(context, row))))
                        .collect(joining())));
    }

    private record Piece<T>(int list, Page<T> page) {}
}
