package org.ledgerdemain.projections.csv;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.rulebook.SpellDuration;

/** RFC 4180, as spreadsheets open it. Numbers are bare, and all else is quoted text. */
final class Csv {
    private static final String LINE_END = "\r\n";
    /** Without it Excel reads the file in the machine's own code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[-=+@＝＋－＠]|[\t\r\n]");
    private static final ObjectWriter ROW = CsvMapper.builder()
            .enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
            .build()
            .writer(CsvSchema.emptySchema().withLineSeparator(LINE_END));

    private Csv() {}

    static String header(Collection<String> headings) {
        return BYTE_ORDER_MARK + String.join(",", headings) + LINE_END;
    }

    static String row(Stream<@Nullable Object> values) {
        try {
            return ROW.writeValueAsString(values.map(Csv::cell).toList());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object cell(@Nullable Object value) {
        if (value instanceof Number || value instanceof Boolean) {
            return value;
        }
        String text = text(value);
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Csv::text).collect(joining(", "));
        }
        if (value instanceof SpellDuration duration) {
            return duration.value();
        }
        if (value instanceof Id id) {
            return id.value();
        }
        return value instanceof Enum<?> constant ? Phrase.code(constant) : Objects.toString(value, "");
    }
}
