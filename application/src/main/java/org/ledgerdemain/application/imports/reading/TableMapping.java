package org.ledgerdemain.application.imports.reading;

import java.util.List;

/**
 * What each column of a table was taken for, with the table's first rows.
 *
 * @param file empty where there is only one
 * @param choices all that a column of this table can be taken for
 */
public record TableMapping(
        String file, List<MappedColumn> columns, List<ColumnMeaning> choices, List<List<String>> rows) {
    /**
     * One column.
     *
     * @param question the name under which another meaning can be given
     * @param chosen whether the meaning was given, and not worked out
     */
    public record MappedColumn(String heading, String question, String takenFor, boolean chosen) {}

    /** What a column can hold, as an answer and in words. */
    public record ColumnMeaning(String name, String words) {}
}
