package org.ledgerdemain.web.requests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.micronaut.http.HttpRequest;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.query.Paging;

/** The parameters of a URL. One that is empty counts as left out. */
public record QueryString(HttpRequest<?> request) {
    public @Nullable String text(String name) {
        String value = request.getParameters().get(name);
        return value == null || value.isBlank() ? null : value;
    }

    public @Nullable Integer number(String name) {
        String value = text(name);
        if (value != null && !value.matches("-?\\d{1,9}")) {
            throw new InvalidField(name, "must be a whole number of up to nine digits");
        }
        return value == null ? null : Integer.valueOf(value);
    }

    public boolean flag(String name) {
        String value = requireNonNullElse(text(name), "false");
        if (!value.matches("(?i)true|false")) {
            throw new InvalidField(name, "must be true or false");
        }
        return Boolean.parseBoolean(value);
    }

    /** Refuses any other parameter. */
    public void only(String... known) {
        for (String name : request.getParameters().names()) {
            if (!List.of(known).contains(name)) {
                throw new InvalidField(
                        BadInput.clip(name),
                        "is no parameter of this route, which takes "
                                + (known.length == 0 ? "none" : String.join(", ", known)));
            }
        }
    }

    /** Unlike any other parameter, an empty one does not count as left out. */
    public boolean dryRun() {
        List<String> given = request.getParameters().getAll("dryRun");
        if (given.size() > 1 || given.stream().anyMatch(String::isBlank)) {
            throw new InvalidField("dryRun", "must be given once, as true or false");
        }
        return flag("dryRun");
    }

    public History history(String name) {
        return choice(name, History.class).orElse(History.CORRECTED);
    }

    public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        List<E> all = List.of(type.getEnumConstants());
        return Optional.ofNullable(text(name))
                .map(value -> all.stream()
                        .filter(one -> Phrase.code(one).equalsIgnoreCase(value))
                        .findFirst()
                        .orElseThrow(() -> new InvalidField(
                                name,
                                "must be " + all.stream().map(Phrase::code).collect(joining(" or ")))));
    }

    /** The moment that one of these parameters names. Each ends in entry, session or day. */
    public Optional<Moment> moment(String... names) {
        List<String> given =
                Arrays.stream(names).filter(name -> text(name) != null).toList();
        if (given.size() > 1) {
            throw new InvalidField(given.get(0), "and " + given.get(1) + " each name a moment; give one of them");
        }
        return given.stream().findFirst().map(name -> {
            String kind = name.toLowerCase(Locale.ROOT);
            String typed = requireNonNull(text(name));
            if (kind.endsWith("day") && !typed.matches("-?\\d+")) {
                return new Moment.EndOfDate(typed);
            }
            int number = requireNonNull(number(name));
            return kind.endsWith("entry")
                    ? new Moment.AfterEntry(number)
                    : kind.endsWith("day") ? new Moment.EndOfDay(number) : new Moment.EndOfSession(number);
        });
    }

    public Paging paging() {
        String after = requireNonNullElse(text("after"), "0");
        if (!after.matches("\\d{1,19}") || new BigInteger(after).bitLength() >= Long.SIZE) {
            throw new InvalidField("after", "must be a whole number, as the link to the next page gives it");
        }
        return new Paging(Long.parseLong(after), requireNonNullElse(number("limit"), Paging.USUAL));
    }

    public Search search() {
        return new Search(text("caster"), text("spell"), text("type"), number("session"), text("by"), text("q"));
    }

    /** The same path and parameters, with one set or, for null, left out. */
    public String with(String name, @Nullable Object value) {
        Stream<String> kept = request.getParameters().names().stream()
                .filter(other -> !other.equals(name) && text(other) != null)
                .map(other -> pair(other, requireNonNull(text(other))));
        String query = Stream.concat(kept, Stream.ofNullable(value).map(it -> pair(name, it.toString())))
                .collect(joining("&"));
        return request.getPath() + (query.isEmpty() ? "" : "?" + query);
    }

    private static String pair(String name, String value) {
        return URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8);
    }
}
