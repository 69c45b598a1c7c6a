package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** C4: every debt, with its interest reckoned from the clock and its terms. */
final class Debts {
    private static final class Debt {
        final String debtor;
        final String creditor;
        final JsonNode terms;
        final long since;
        long principal;
        long interest;
        long periodsCharged;

        Debt(String debtor, String creditor, long principal, JsonNode terms, long since) {
            this.debtor = debtor;
            this.creditor = creditor;
            this.principal = principal;
            this.terms = terms;
            this.since = since;
        }

        long outstanding() {
            return principal + interest;
        }

        long accrue(long now) {
            if (!terms.has("interest")) {
                return 0;
            }
            long periods =
                    (now - since) / (terms.get("interest").required("everyDays").asLong() * Hourglass.DAY);
            long ofOnePeriod =
                    (principal * terms.get("interest").required("percent").asLong() + 99) / 100;
            long accrued = (periods - periodsCharged) * ofOnePeriod;
            periodsCharged = periods;
            interest += accrued;
            return accrued;
        }
    }

    private final Purses purses;
    private final Hourglass clock;
    private final Map<String, Debt> debts = new HashMap<>();

    /** Those that the rules make of the command at hand. The events give their ids. */
    private final List<Debt> incurred = new ArrayList<>();

    private long chargedUpTo;

    Debts(Purses purses, Hourglass clock) {
        this.purses = purses;
        this.clock = clock;
    }

    void follow(Deed deed) {
        chargeInterest(deed);
        JsonNode command = deed.command();
        switch (deed.type()) {
            case "Borrow" -> {
                incur(deed.text("debtor"), deed.text("creditor"), deed.number("amount"), command);
                purses.transfer(deed.text("creditor"), deed.text("debtor"), deed.number("amount"));
            }
            case "RepayDebt" -> {
                Debt debt = debts.get(deed.text("debt"));
                reduce(deed, debt, deed.number("amount"), deed.first("DebtRepaid"));
                purses.transfer(command.path("payer").asText(debt.debtor), debt.creditor, deed.number("amount"));
            }
            case "ForgiveDebt" -> {
                Debt debt = debts.get(deed.text("debt"));
                reduce(deed, debt, command.path("amount").asLong(debt.outstanding()), deed.first("DebtForgiven"));
            }
            case "EnterCaster" -> command.path("debts").forEach(opening -> carryOver(deed.caster(), opening));
            default -> {}
        }
    }

    /** G13: with no interest and no due day. */
    void oweFee(String debtor, String creditor, long fee) {
        incur(debtor, creditor, fee, MissingNode.getInstance());
    }

    /** C22: with no interest, and due on the day that brings it. */
    void oweDues(String debtor, String creditor, long amount, long day) {
        incur(debtor, creditor, amount, JsonNodeFactory.instance.objectNode().put("dueDay", day));
    }

    /** Call it once every debt that the command brings has been reckoned. */
    void check(Deed deed) {
        List<JsonNode> recorded = deed.recorded("DebtIncurred");
        deed.expect(
                "new debts",
                recorded.stream()
                        .map(it -> owing(
                                it.path("debtor").asText(),
                                it.path("creditor").asText(),
                                it.path("amount").asLong()))
                        .toList(),
                incurred.stream()
                        .map(it -> owing(it.debtor, it.creditor, it.principal))
                        .toList());
        for (int i = 0; i < Math.min(recorded.size(), incurred.size()); i++) {
            debts.put(recorded.get(i).path("debt").asText(), incurred.get(i));
        }
        incurred.clear();
    }

    void report(Map<String, String> figures) {
        debts.forEach((id, debt) -> {
            boolean overdue = debt.outstanding() > 0
                    && clock.today() > debt.terms.path("dueDay").asLong(Long.MAX_VALUE);
            figures.put(
                    "debt " + id,
                    owing(debt.debtor, debt.creditor, debt.principal) + " and interest of " + debt.interest
                            + (overdue ? ", overdue" : ""));
        });
    }

    private void chargeInterest(Deed deed) {
        var reckoned = new TreeMap<String, Long>();
        if (clock.now() > chargedUpTo) {
            debts.forEach((id, debt) -> reckoned.put(id, debt.accrue(clock.now())));
            chargedUpTo = clock.now();
        }
        var recorded = new TreeMap<String, Long>();
        deed.recorded("InterestAccrued")
                .forEach(event -> recorded.merge(
                        event.path("debt").asText(), event.path("amount").asLong(), Long::sum));
        Stream.of(reckoned, recorded).forEach(amounts -> amounts.values().removeIf(amount -> amount == 0));
        deed.expect("interest", recorded, reckoned);
    }

    private void carryOver(String caster, JsonNode opening) {
        String party = opening.required("party").asText();
        boolean owedToCaster = opening.path("owedToCaster").asBoolean();
        incur(
                owedToCaster ? party : caster,
                owedToCaster ? caster : party,
                opening.required("amount").asLong(),
                opening);
    }

    private void incur(String debtor, String creditor, long amount, JsonNode terms) {
        incurred.add(new Debt(debtor, creditor, amount, terms, clock.now()));
    }

    private static void reduce(Deed deed, Debt debt, long amount, JsonNode event) {
        if (amount > debt.outstanding()) {
            deed.object("it clears " + amount + " of a debt of " + debt.outstanding());
        }
        long ofInterest = Math.min(amount, debt.interest);
        deed.expect("interest cleared", event.path("interest"), ofInterest);
        deed.expect("principal cleared", event.path("principal"), amount - ofInterest);
        debt.interest -= ofInterest;
        debt.principal -= amount - ofInterest;
    }

    private static String owing(String debtor, String creditor, long amount) {
        return debtor + " owes " + creditor + " " + amount;
    }
}
