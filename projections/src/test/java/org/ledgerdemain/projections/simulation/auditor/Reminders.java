package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** C22: each day on which a reminder comes, and what is then owed. */
final class Reminders {
    private record Coming(String reminder, long day, JsonNode note) {}

    private final Party party;
    private final Hourglass clock;
    private final Debts debts;

    /** The next of each reminder that is still to come, oldest note first. */
    private final Map<String, Coming> ahead = new LinkedHashMap<>();

    Reminders(Party party, Hourglass clock, Debts debts) {
        this.party = party;
        this.clock = clock;
        this.debts = debts;
    }

    /** Call it after the clock follows the command. */
    void follow(Deed deed) {
        if (deed.type().equals("RecordNote") && deed.command().has("dueDay")) {
            ahead.put(deed.text("id"), new Coming(deed.text("id"), deed.number("dueDay"), deed.command()));
        } else if (deed.type().equals("DismissReminder")) {
            boolean forGood = deed.command().path("forGood").asBoolean();
            ahead.computeIfPresent(
                    deed.text("reminder"), (id, next) -> forGood || !next.note().has("everyDays") ? null : next);
        }
        var reckoned = new ArrayList<String>();
        for (Coming coming : takeWhatIsDue()) {
            JsonNode dues = coming.note().path("dues");
            String debtor = dues.path("debtor").asText();
            String creditor = dues.path("creditor").asText();
            boolean owed = dues.isObject() && party.canAct(debtor) && party.canAct(creditor);
            if (owed) {
                debts.oweDues(debtor, creditor, dues.required("amount").asLong(), coming.day());
            }
            reckoned.add(
                    inWords(coming.reminder(), coming.day()) + (owed ? debtInWords("dues", coming.day(), false) : ""));
        }
        deed.expect(
                "reminders",
                deed.recorded("ReminderCame").stream()
                        .map(came -> recorded(deed, came))
                        .toList(),
                reckoned);
    }

    /** A reminder comes at its own dawn, even inside a long move. Only a note's own entry brings one later. */
    static void checkTime(Deed deed, Stretch stretch) {
        long day = stretch.opener().path("day").asLong();
        long dawn = (day - 1) * Hourglass.DAY * Hourglass.MINUTES_PER_HOUR;
        boolean mayBeLate = deed.type().equals("RecordNote");
        if (stretch.to() < dawn || !mayBeLate) {
            deed.expect(
                    "time of " + stretch.opener().path("reminder").asText(),
                    Hourglass.inWords(stretch.to()),
                    Hourglass.inWords(dawn));
        }
    }

    void report(Map<String, String> figures) {
        ahead.forEach((id, next) -> figures.put("next day of " + id, String.valueOf(next.day())));
    }

    private List<Coming> takeWhatIsDue() {
        var due = new ArrayList<Coming>();
        for (String id : List.copyOf(ahead.keySet())) {
            while (ahead.containsKey(id) && ahead.get(id).day() <= clock.today()) {
                due.add(ahead.get(id));
                ahead.compute(
                        id,
                        (same, came) -> came.note().has("everyDays")
                                ? new Coming(
                                        id,
                                        came.day()
                                                + came.note().get("everyDays").asLong(),
                                        came.note())
                                : null);
            }
        }
        due.sort(Comparator.comparingLong(Coming::day));
        return due;
    }

    /** With the terms of the debt that it names. Its parties and its sum are checked with all new debts. */
    private static String recorded(Deed deed, JsonNode came) {
        String debt = deed.recorded("DebtIncurred").stream()
                .filter(it -> it.path("debt").equals(came.path("debt")))
                .map(it -> debtInWords(
                        it.path("origin").asText(), it.path("dueDay").asLong(), it.has("interest")))
                .findFirst()
                .orElse(came.has("debt") ? " with a debt that is not recorded" : "");
        return inWords(came.path("reminder").asText(), came.path("day").asLong()) + debt;
    }

    private static String inWords(String reminder, long day) {
        return reminder + " on day " + day;
    }

    private static String debtInWords(String origin, long dueDay, boolean interest) {
        return " with a " + origin + " debt due on day " + dueDay + (interest ? " at interest" : "");
    }
}
