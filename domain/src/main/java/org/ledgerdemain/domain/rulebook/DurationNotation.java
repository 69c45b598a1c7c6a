package org.ledgerdemain.domain.rulebook;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.rulebook.DurationTerms.Amount;
import org.ledgerdemain.domain.rulebook.DurationTerms.Kind;
import org.ledgerdemain.domain.rulebook.DurationTerms.Unit;

/** Reads a duration as people write it, and writes it in one way. */
final class DurationNotation {
    private static final String UNIT = "(round|turn|hour|day|week)s?";
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern BASE =
            Pattern.compile("(?:(\\d{1,4})?d(\\d{1,4})(?:\\+(\\d{1,4}))?|(\\d{1,4})) ?" + UNIT);
    private static final Pattern PER_LEVEL =
            Pattern.compile("(.*\\+)?(\\d{1,4}) ?(?:" + UNIT + ")?(?: per | ?/ ?)level");
    private static final Pattern CONCENTRATION = Pattern.compile("concentration,? \\(?(?:at most|up to) ([^()]+)\\)?");
    private static final Map<String, Kind> WORDS = Map.of(
            "instant",
            Kind.INSTANT,
            "instantaneous",
            Kind.INSTANT,
            "permanent",
            Kind.PERMANENT,
            "until ended",
            Kind.UNTIL_ENDED,
            "until dispelled",
            Kind.UNTIL_ENDED,
            "indefinite",
            Kind.UNTIL_ENDED,
            "concentration",
            Kind.CONCENTRATION);

    private DurationNotation() {}

    static DurationTerms read(String typed) {
        if (typed.length() > Limits.NAME_LENGTH) {
            throw mistake();
        }
        String spaced =
                SPACES.matcher(typed.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
        String text = (spaced.endsWith(".") ? spaced.substring(0, spaced.length() - 1) : spaced)
                .replace(" +", "+")
                .replace("+ ", "+");
        Kind word = WORDS.get(text);
        if (word != null) {
            return new DurationTerms(word, null, null);
        }
        Matcher concentration = CONCENTRATION.matcher(text);
        return concentration.matches() ? timed(Kind.CONCENTRATION, concentration.group(1)) : timed(Kind.TIMED, text);
    }

    static String write(DurationTerms terms) {
        Amount base = terms.base();
        Amount perLevel = terms.perLevel();
        var parts = new ArrayList<String>();
        if (base != null) {
            parts.add(write(base));
        }
        if (perLevel != null) {
            parts.add((base != null && base.unit() == perLevel.unit()
                            ? String.valueOf(perLevel.fixed())
                            : write(perLevel))
                    + " per level");
        }
        return parts.isEmpty()
                ? Phrase.code(terms.kind()).replace('-', ' ')
                : (terms.kind() == Kind.CONCENTRATION ? "concentration, at most " : "") + String.join(" + ", parts);
    }

    private static String write(Amount amount) {
        String number = amount.dice() == 0
                ? String.valueOf(amount.fixed())
                : amount.dice() + "d" + amount.sides() + (amount.fixed() == 0 ? "" : "+" + amount.fixed());
        return number + " " + Phrase.code(amount.unit()) + (number.equals("1") ? "" : "s");
    }

    private static DurationTerms timed(Kind kind, String text) {
        Matcher parts = PER_LEVEL.matcher(text);
        if (!parts.matches()) {
            return new DurationTerms(kind, base(text), null);
        }
        Amount base = parts.group(1) == null
                ? null
                : base(parts.group(1).substring(0, parts.group(1).length() - 1));
        Unit unit = parts.group(3) != null ? unit(parts.group(3)) : base != null ? base.unit() : null;
        if (unit == null || (base != null && (base.unit() == Unit.ROUND) != (unit == Unit.ROUND))) {
            throw mistake();
        }
        return new DurationTerms(kind, base, new Amount(0, 0, number(parts.group(2), Limits.DURATION), unit));
    }

    private static Amount base(String text) {
        Matcher parts = BASE.matcher(text);
        if (!parts.matches()) {
            throw mistake();
        }
        return parts.group(4) != null
                ? new Amount(0, 0, number(parts.group(4), Limits.DURATION), unit(parts.group(5)))
                : new Amount(
                        number(requireNonNullElse(parts.group(1), "1"), Limits.DURATION_DICE),
                        number(parts.group(2), Limits.DURATION),
                        parts.group(3) == null ? 0 : number(parts.group(3), Limits.DURATION),
                        unit(parts.group(5)));
    }

    private static Unit unit(String word) {
        return Unit.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static int number(String digits, int most) {
        int number = Integer.parseInt(digits);
        if (number < 1 || number > most) {
            throw new InvalidField(
                    "",
                    "must have numbers from 1 to " + Phrase.number(Limits.DURATION) + ", and up to "
                            + Limits.DURATION_DICE + " dice");
        }
        return number;
    }

    private static InvalidField mistake() {
        return new InvalidField(
                "",
                "must read like one of these: instant; permanent; until ended; concentration; 12 turns; 3 rounds; 1 day; "
                        + "6 turns + 1 per level; 1 turn per level; 1d6 turns + 1 per level; concentration, at most 6 rounds");
    }
}
