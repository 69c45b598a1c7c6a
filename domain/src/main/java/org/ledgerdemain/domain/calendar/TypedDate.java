package org.ledgerdemain.domain.calendar;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;

/** One date in its usual spellings: "Thaw 24, 591 AF", "Moonday the 24th of Thaw", "24 tha 591" or "591-02-24". */
record TypedDate(Calendar calendar, String field, int thisYear) {
    private static final Pattern YEAR_FIRST = Pattern.compile("(-?\\d{1,8})-(\\d{1,3})-(\\d{1,4})");
    private static final Pattern TOKEN = Pattern.compile("((?:(?<!\\S)-)?\\d+)(?:(?:st|nd|rd|th)\\b)?|[\\p{L}\\p{M}]+");
    private static final String NUMBER = "-?\\d{1,8}";
    private static final List<String> FILLERS = List.of("the", "of", "in", "day", "year");
    private static final int SHORTEST_ABBREVIATION = 3;

    WorldDate read(String text) {
        Matcher numeric = YEAR_FIRST.matcher(text.strip());
        if (numeric.matches()) {
            return checked(
                    Integer.parseInt(numeric.group(1)),
                    numbered(Integer.parseInt(numeric.group(2))),
                    Integer.parseInt(numeric.group(3)));
        }
        var tokens = new ArrayList<>(tokens(text));
        int month = takeMonth(tokens);
        List<String> numbers =
                tokens.stream().filter(token -> token.matches(NUMBER)).toList();
        WorldDate date = dated(month, numbers.stream().map(Integer::valueOf).toList());
        List<String> weekday = tokens(calendar.weekdayOf(date).orElse(""));
        if (!Lists.minus(strangers(tokens), weekday).isEmpty()) {
            throw new InvalidField(
                    field,
                    "has a word that is no part of "
                            + calendar.weekdayOf(date).map(name -> name + ", ").orElse("") + calendar.words(date));
        }
        return date;
    }

    private WorldDate dated(int place, List<Integer> numbers) {
        Month month = calendar.months().get(place - 1);
        if (month.isOneDay() && numbers.size() < 2) {
            // In "Longnight 1" the number is the day, unless the campaign can reach a year with that number.
            boolean isYear = !numbers.isEmpty()
                    && (numbers.get(0) != month.opensWith()
                            || numbers.get(0) >= calendar.dayOne().year());
            return checked(isYear ? numbers.get(0) : thisYear, place, month.opensWith());
        }
        if (numbers.isEmpty() || numbers.size() > 2) {
            throw new InvalidField(
                    field, "must give one day of " + month.name() + " and at most a year, as in " + example());
        }
        return checked(numbers.size() == 2 ? numbers.get(1) : thisYear, place, numbers.get(0));
    }

    /** The longest whole name wins, so that "High Thaw" is not read as "Thaw". */
    private int takeMonth(List<String> tokens) {
        List<Integer> named = places(name -> !name.isEmpty() && Collections.indexOfSubList(tokens, name) >= 0);
        int longest =
                named.stream().mapToInt(place -> nameAt(place).size()).max().orElse(0);
        if (longest > 0) {
            int place = only(
                    named.stream().filter(it -> nameAt(it).size() == longest).toList());
            int from = Collections.indexOfSubList(tokens, nameAt(place));
            tokens.subList(from, from + longest).clear();
            return place;
        }
        for (String word : strangers(tokens)) {
            List<Integer> begun = places(name -> String.join("", name).startsWith(word));
            if (word.length() >= SHORTEST_ABBREVIATION && !begun.isEmpty()) {
                tokens.remove(word);
                return only(begun);
            }
        }
        throw new InvalidField(
                field, "names no month of this calendar; write it as " + example() + ", or as year-month-day");
    }

    private int only(List<Integer> places) {
        if (places.size() > 1) {
            throw new InvalidField(
                    field,
                    "could be in "
                            + places.stream()
                                    .map(place ->
                                            calendar.months().get(place - 1).name())
                                    .collect(joining(" or "))
                            + "; write the month in full, or give the number of the day");
        }
        return places.get(0);
    }

    /** Festivals have no number, so month 2 is the second of the others. */
    private int numbered(int number) {
        List<Integer> places = IntStream.rangeClosed(1, calendar.months().size())
                .filter(place -> calendar.months().get(place - 1).intercalary() == null)
                .boxed()
                .toList();
        if (number < 1 || number > places.size()) {
            throw new InvalidField(
                    field, "names month " + number + " of " + places.size() + "; a date in numbers is year-month-day");
        }
        return places.get(number - 1);
    }

    /** The words that are neither numbers, fillers nor the era. */
    private List<String> strangers(List<String> tokens) {
        List<String> era = tokens(
                requireNonNullElse(calendar.yearPrefix(), "") + " " + requireNonNullElse(calendar.yearSuffix(), ""));
        return tokens.stream()
                .filter(token -> !token.matches(NUMBER) && !FILLERS.contains(token) && !era.contains(token))
                .toList();
    }

    private WorldDate checked(int year, int month, int day) {
        return calendar.reckoning().require(field, new WorldDate(year, month, day));
    }

    private List<Integer> places(Predicate<List<String>> name) {
        return IntStream.rangeClosed(1, calendar.months().size())
                .filter(place -> name.test(nameAt(place)))
                .boxed()
                .toList();
    }

    private List<String> nameAt(int place) {
        return tokens(calendar.months().get(place - 1).name());
    }

    private String example() {
        return "\"" + calendar.words(calendar.dayOne()) + "\"";
    }

    private static List<String> tokens(String text) {
        String plain = Phrase.searchable(text).replace('−', '-').replaceAll("['’]|(?<=\\b\\p{L})\\.", "");
        return TOKEN.matcher(plain)
                .results()
                .map(found -> requireNonNullElse(found.group(1), found.group()))
                .toList();
    }
}
