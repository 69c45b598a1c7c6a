package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** C3 and C14: the money of casters, members and funds. A contact has no purse, but what they pay and get is checked all the same. */
final class Purses {
    private final Map<String, Long> balances = new HashMap<>();

    /** What the rules make of the command at hand, for each party. */
    private final Map<String, Long> changes = new TreeMap<>();

    void follow(Deed deed) {
        deed.newcomers().forEach(sheet -> open(sheet, "caster"));
        switch (deed.type()) {
            case "AddCasters" -> deed.command().path("members").forEach(member -> open(member, "member"));
            case "AddMember" -> open(deed.command(), "member");
            case "AddFund" -> open(deed.command(), "fund");
            case "ReceiveMoney" -> receive(deed.caster(), deed.number("amount"));
            case "SpendMoney" -> spend(deed.caster(), deed.number("amount"));
            case "TransferMoney" -> transfer(deed.text("from"), deed.text("to"), deed.number("amount"));
            default -> {}
        }
    }

    long balanceOf(String holder) {
        return balances.getOrDefault(holder, 0L);
    }

    void receive(String holder, long amount) {
        change(changes, holder, amount);
    }

    void spend(String caster, long amount) {
        change(changes, caster, -amount);
    }

    void transfer(String from, String to, long amount) {
        change(changes, from, -amount);
        change(changes, to, amount);
    }

    /** Call it once everything that the command costs has been reckoned. */
    void check(Deed deed) {
        deed.expect("money moved", recordedChanges(deed), changes);
        changes.forEach((party, change) -> {
            balances.computeIfPresent(party, (caster, balance) -> balance + change);
            if (balances.getOrDefault(party, 0L) < 0) {
                deed.object("the purse of " + party + " is overdrawn: " + balances.get(party));
            }
        });
        changes.clear();
    }

    void report(Map<String, String> figures) {
        balances.forEach((caster, balance) -> figures.put("purse of " + caster, balance.toString()));
    }

    /** A contact who is given a purse starts with what the command says, whatever they paid or got before. */
    private void open(JsonNode newcomer, String idField) {
        String holder = newcomer.required(idField).asText();
        balances.put(holder, 0L);
        receive(holder, newcomer.path("purse").asLong());
    }

    private static Map<String, Long> recordedChanges(Deed deed) {
        var recorded = new TreeMap<String, Long>();
        for (JsonNode event : deed.events()) {
            long amount = event.path("amount").asLong();
            switch (event.path("type").asText()) {
                case "PurseOpened", "MoneyReceived" ->
                    change(recorded, event.path("caster").asText(), amount);
                case "MoneySpent" -> change(recorded, event.path("caster").asText(), -amount);
                case "MoneyTransferred" -> {
                    change(recorded, event.path("from").asText(), -amount);
                    change(recorded, event.path("to").asText(), amount);
                }
                default -> {}
            }
        }
        return recorded;
    }

    private static void change(Map<String, Long> changes, String party, long amount) {
        changes.merge(party, amount, Long::sum);
        changes.remove(party, 0L);
    }
}
