package org.ledgerdemain.application.imports.tables;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ledgerdemain.application.imports.reading.ImportContext;
import org.ledgerdemain.application.imports.reading.Spellings;
import org.ledgerdemain.application.imports.reading.TableMapping;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;

/** A table, with what each column is taken for: what the user says, else what its heading says, else what a reader makes of it. */
public final class Grid {
    private static final int ROWS_SHOWN = 5;

    private final Table table;
    private final List<Column> columns;
    private final ImportContext work;
    private final int number;
    private final Map<Integer, Column> taken = new TreeMap<>();
    private final Set<Integer> chosen = new HashSet<>();
    private final Set<Column> declined = new HashSet<>();
    private boolean sound = true;

    /** The number tells this table's questions from those of the others that are imported with it. */
    public Grid(Table table, int number, List<Column> columns, ImportContext work) {
        this.table = table;
        this.columns = columns;
        this.work = work;
        this.number = number;
        List<String> meanings = Lists.plus(columns.stream().map(Column::name).toList(), ImportContext.LEAVE_OUT);
        for (int place = 0; place < table.width(); place++) {
            int at = place;
            work.given(questionOf(at))
                    .map(answer -> ImportContext.choice(questionOf(at), answer, meanings))
                    .ifPresent(meaning -> {
                        chosen.add(at);
                        columns.stream()
                                .filter(column -> column.name().equals(meaning))
                                .forEach(column -> taken.put(at, column));
                    });
        }
        columns.stream()
                .filter(column -> work.given(questionOf(column)).isPresent())
                .forEach(column -> ask(column, true));
    }

    static String fieldOf(String heading) {
        return "column \"" + BadInput.clip(heading) + "\"";
    }

    public Table table() {
        return table;
    }

    /** For each of these that has no column yet, takes the one with its surest heading. */
    public void takeByHeading(List<Column> wanted) {
        for (Column column : wanted) {
            int surest = open().map(place -> column.rankOf(table.header().at(place)))
                    .filter(rank -> rank >= 0)
                    .min()
                    .orElse(-1);
            if (column.repeats()) {
                take(column, place -> column.isHeaded(table.header().at(place)));
            } else if (surest >= 0 && !has(column) && !declined.contains(column)) {
                open().filter(place -> column.rankOf(table.header().at(place)) == surest)
                        .forEach(place -> taken.put(place, column));
            }
        }
    }

    /** Of the columns that nothing has taken, takes those that fit or, unless it repeats, the first of them. */
    public void take(Column column, IntPredicate fits) {
        long room = declined.contains(column) ? 0 : column.repeats() ? Limits.IMPORT_COLUMNS : has(column) ? 0 : 1;
        open().filter(fits).limit(room).forEach(place -> taken.put(place, column));
    }

    /** Asks the user for it, unless the table has it. */
    public void require(Column column) {
        if (!has(column)) {
            ask(column, false);
            sound &= has(column);
        }
    }

    public boolean has(Column column) {
        return taken.containsValue(column);
    }

    public List<Integer> placesOf(Column column) {
        return taken.keySet().stream()
                .filter(place -> column.equals(taken.get(place)))
                .toList();
    }

    public String fieldOf(Column column) {
        return fieldOf(
                placesOf(column).stream().findFirst().map(table.header()::at).orElse(column.name()));
    }

    /** Shows the mapping and, unless a column is lacking or doubled, hands on each row. */
    public void forEach(Consumer<Row> reader) {
        work.shows(mapping());
        columns.stream()
                .filter(column -> !column.repeats() && placesOf(column).size() > 1)
                .forEach(column -> {
                    sound = false;
                    work.mistake(
                            table.placeOf(table.header()),
                            Phrase.of(
                                    work.campaign(),
                                    "columns {} are each taken for the {}. Rename all but one, or give it another meaning.",
                                    placesOf(column).stream()
                                            .map(place -> place + 1)
                                            .toList(),
                                    column.name()));
                });
        if (!sound) {
            return;
        }
        IntStream.range(0, table.width())
                .filter(place ->
                        !taken.containsKey(place) && !table.valuesOf(place).isEmpty())
                .forEach(place -> work.leaveOut(
                        null,
                        "Column " + headingOf(place) + (table.file().isEmpty() ? "" : " of " + table.file()),
                        "The ledger has no use for it."));
        for (Cells row : table.rows()) {
            if (table.ragged()
                    && IntStream.range(
                                    table.header().values().size(), row.values().size())
                            .anyMatch(place ->
                                    !chosen.contains(place) && !row.at(place).isEmpty())) {
                work.mistake(
                        table.placeOf(row),
                        "it has more cells than the header. Put quotation marks around a cell that holds the separator.");
            } else if (isTotal(row)) {
                work.leaveOut(table.placeOf(row), row.words(), "It adds up other rows.");
            } else {
                work.attempt(table.placeOf(row), () -> reader.accept(new Row(this, row)));
            }
        }
    }

    private IntStream open() {
        return IntStream.range(0, table.width()).filter(place -> !taken.containsKey(place) && !chosen.contains(place));
    }

    private void ask(Column column, boolean mayDecline) {
        List<String> headings = table.header().values().stream()
                .filter(heading -> !heading.isEmpty())
                .distinct()
                .toList();
        work.askOne(
                        questionOf(column),
                        "Which column of "
                                + (table.file().isEmpty()
                                        ? "line " + table.header().line()
                                        : table.file()) + " holds the " + column.name() + "?",
                        mayDecline ? Lists.plus(headings, ImportContext.LEAVE_OUT) : headings,
                        null)
                .ifPresent(answer -> {
                    declined.add(column);
                    IntStream.range(0, table.width())
                            .filter(place -> table.header().at(place).equals(answer) && !chosen.contains(place))
                            .forEach(place -> taken.put(place, column));
                });
    }

    private String questionOf(Column column) {
        return "column." + column.name() + (number == 1 ? "" : "." + number);
    }

    private String questionOf(int place) {
        return "map." + number + "." + (place + 1);
    }

    private String headingOf(int place) {
        return table.header().at(place).isEmpty()
                ? String.valueOf(place + 1)
                : table.header().at(place);
    }

    private TableMapping mapping() {
        List<Integer> shown = IntStream.range(0, table.width())
                .filter(place -> !table.header().at(place).isEmpty()
                        || !table.valuesOf(place).isEmpty())
                .boxed()
                .toList();
        return new TableMapping(
                table.file(),
                shown.stream()
                        .map(place -> new TableMapping.MappedColumn(
                                BadInput.clip(headingOf(place)),
                                questionOf(place),
                                Optional.ofNullable(taken.get(place))
                                        .map(Column::name)
                                        .orElse(ImportContext.LEAVE_OUT),
                                chosen.contains(place)))
                        .toList(),
                Lists.plus(
                        columns.stream()
                                .map(column -> new TableMapping.ColumnMeaning(column.name(), column.words()))
                                .toList(),
                        new TableMapping.ColumnMeaning(ImportContext.LEAVE_OUT, "Left out")),
                table.rows().stream()
                        .filter(row -> !row.heading())
                        .limit(ROWS_SHOWN)
                        .map(row -> shown.stream()
                                .map(place -> BadInput.clip(row.at(place)))
                                .toList())
                        .toList());
    }

    /** A remark in a column that is not read changes nothing, and a player named Sum still has a caster. */
    private boolean isTotal(Cells row) {
        return row.values().stream().anyMatch(Grid::saysTotal)
                && taken.keySet().stream()
                        .map(row::at)
                        .allMatch(
                                value -> saysTotal(value) || value.codePoints().noneMatch(Character::isLetter));
    }

    private static boolean saysTotal(String value) {
        return Spellings.key(value).matches("(grand|sub)?totals?|sum");
    }
}
