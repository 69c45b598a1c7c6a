package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * C17: how long one effect lasts.
 *
 * @param count of its unit, and 0 if it has no end
 */
record Length(Unit unit, long count, boolean concentration) {
    enum Unit {
        NOTHING,
        NO_END,
        ROUNDS,
        TURNS
    }

    private static final String CONCENTRATION = "concentration";
    private static final String AT_MOST = CONCENTRATION + ", at most ";
    private static final Pattern AMOUNT = Pattern.compile(
            "(?<count>\\d+)(?:d(?<sides>\\d+)(?:\\+(?<plus>\\d+))?)? (?<unit>round|turn|hour|day|week)s?"
                    + "(?:(?<each> per level)| \\+ (?<more>\\d+) per level)?");

    /** An empty notation is that of a spell with no duration. */
    static Length of(String notation, int level, Deed deed) {
        boolean concentration = notation.startsWith(CONCENTRATION);
        if (deed.command().has("turns")) {
            return new Length(Unit.TURNS, deed.number("turns"), concentration);
        }
        return switch (notation) {
            case "", "instant", "permanent" -> new Length(Unit.NOTHING, 0, false);
            case "until ended", CONCENTRATION -> new Length(Unit.NO_END, 0, concentration);
            default -> ofAmount(notation.replace(AT_MOST, ""), level, deed, concentration);
        };
    }

    String inWords() {
        return switch (unit) {
                    case NOTHING -> "nothing";
                    case NO_END -> "no end";
                    case ROUNDS -> count + " rounds";
                    case TURNS -> count + " turns";
                }
                + (concentration ? ", while concentrating" : "");
    }

    private static Length ofAmount(String text, int level, Deed deed, boolean concentration) {
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            deed.object("the auditor cannot read the duration " + text);
            return new Length(Unit.NO_END, 0, concentration);
        }
        long count = Long.parseLong(amount.group("count"));
        if (amount.group("sides") != null) {
            if (deed.command().path("rolls").isEmpty()) {
                return new Length(Unit.NO_END, 0, concentration);
            }
            count = sumOfRolls(deed, Integer.parseInt(amount.group("sides")), count);
            count += amount.group("plus") == null ? 0 : Long.parseLong(amount.group("plus"));
        }
        if (amount.group("each") != null) {
            count *= level;
        } else if (amount.group("more") != null) {
            count += Long.parseLong(amount.group("more")) * level;
        }
        String unit = amount.group("unit");
        return unit.equals("round")
                ? new Length(Unit.ROUNDS, count, concentration)
                : new Length(Unit.TURNS, count * turnsIn(unit), concentration);
    }

    /** C6: the dice that the command holds, which must be those in its events. */
    private static long sumOfRolls(Deed deed, int sides, long dice) {
        List<Integer> rolls =
                Deed.each(deed.command().path("rolls")).map(JsonNode::asInt).toList();
        deed.expect(
                "dice",
                deed.recorded("DieRolled").stream()
                        .map(die -> die.path("roll") + " on a d" + die.path("sides"))
                        .toList(),
                rolls.stream().map(roll -> roll + " on a d" + sides).toList());
        if (rolls.size() != dice || rolls.stream().anyMatch(roll -> roll < 1 || roll > sides)) {
            deed.object(rolls + " is no throw of " + dice + "d" + sides);
        }
        return rolls.stream().mapToLong(Integer::longValue).sum();
    }

    private static long turnsIn(String unit) {
        long hour = Hourglass.MINUTES_PER_HOUR / Hourglass.MINUTES_PER_TURN;
        return switch (unit) {
            case "hour" -> hour;
            case "day" -> hour * Hourglass.DAY;
            case "week" -> hour * Hourglass.DAY * 7;
            default -> 1;
        };
    }
}
