package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** G7 to G13: the price, time, fees, modifier and result of each attempt. */
final class GoblinResearch {
    private final Rules rules;
    private final Party party;
    private final Library library;
    private final Items items;
    private final Purses purses;
    private final Debts debts;
    private final Map<String, GoblinAttempt> attempts = new HashMap<>();
    private final Map<String, Long> fees = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();

    /** By caster and spell. */
    private final Map<List<String>, Long> failureBonuses = new HashMap<>();

    GoblinResearch(Rules rules, Party party, Library library, Items items, Purses purses, Debts debts) {
        this.rules = rules;
        this.party = party;
        this.library = library;
        this.items = items;
        this.purses = purses;
        this.debts = debts;
    }

    void follow(Deed deed) {
        switch (deed.type()) {
            case "BeginResearch" -> begin(deed, deed.command());
            case "EnterCaster" -> carryOver(deed);
            case "RollAttempt" -> roll(deed);
            default -> {}
        }
        deed.recorded("AssistantLeft")
                .forEach(event -> attempts.get(event.path("project").asText())
                        .help()
                        .remove(event.path("assistant").asText()));
    }

    void report(Map<String, String> figures) {
        attempts.forEach((id, attempt) -> {
            attempt.terms().report(id, figures);
            figures.put("modifier of " + id, String.valueOf(attempt.modifier()));
        });
        fees.forEach((id, sum) -> figures.put("fees of " + id, sum.toString()));
        results.forEach((id, result) -> figures.put("result of " + id, result.name()));
    }

    /** C12. */
    private void carryOver(Deed deed) {
        for (JsonNode past : deed.command().path("attempts")) {
            boolean oneEarnedNothing = past.path("barred").asBoolean() && rules.isOn("bar-gives-no-bonus");
            long earning = past.required("failures").asLong() - (oneEarnedNothing ? 1 : 0);
            failureBonuses.put(
                    List.of(deed.caster(), past.required("spell").asText()), earning * rules.number("failure-bonus"));
        }
        if (deed.command().has("research")) {
            begin(deed, deed.command().get("research"));
        }
    }

    private void begin(Deed deed, JsonNode plan) {
        JsonNode begun = deed.first("ResearchBegun");
        String id = begun.path("project").asText();
        String caster = deed.caster();
        String spell = plan.required("spell").asText();
        int order = rules.orderOf(spell);
        int similarOrder = Deed.texts(plan.path("similarTo")).stream()
                .mapToInt(rules::orderOf)
                .max()
                .orElse(0);
        boolean book = plan.path("book").asBoolean()
                || library.holdsBookWith(caster, spell)
                || items.holdsScrollWith(caster, spell);
        long unaided = adjustment(party.get(caster), spell)
                - order * rules.number("roll-penalty-per-order")
                + similarOrder * rules.number("similar-bonus-per-order")
                + failureBonuses.getOrDefault(List.of(caster, spell), 0L)
                + (book ? rules.number("book-bonus") : 0);
        Terms terms = GoblinAttempt.terms(
                rules, order, similarOrder, plan.path("pace").asText("1"));
        var attempt = new GoblinAttempt(caster, spell, rules.frozen(), terms, unaided, new HashMap<>());
        plan.path("assistants").forEach(assistant -> hire(deed, id, attempt, assistant));
        terms.charge(deed, id, begun, purses);
        deed.expect("modifier of " + id, Terms.sum(begun, "roll"), attempt.modifier());
        attempts.put(id, attempt);
    }

    /** G10. A spell on none of the caster's lists, which takes an override, goes by its own. */
    private int adjustment(Party.Caster caster, String spell) {
        List<String> shared =
                rules.listsOf(spell).stream().filter(caster.lists()::contains).toList();
        return (shared.isEmpty() ? rules.listsOf(spell) : shared)
                .stream()
                        .mapToInt(list ->
                                list.equals("mind") || list.equals("matter") ? caster.intelligence() : caster.wisdom())
                        .map(score -> rules.lookUp("ability-adjustments", score, 0))
                        .max()
                        .orElseThrow();
    }

    /** G13. */
    private void hire(Deed deed, String id, GoblinAttempt attempt, JsonNode assistant) {
        String who = assistant.required("caster").asText();
        String mode = assistant.required("mode").asText();
        boolean able = party.get(who).reaches(rules, rules.orderOf(attempt.spell()));
        attempt.help().put(who, rules.number(mode + (able ? "-bonus" : "-novice-bonus")));
        long startedDays = (attempt.terms().hours() + Hourglass.DAY - 1) / Hourglass.DAY;
        long fee = startedDays * party.get(who).level() * rules.number(mode + "-fee");
        String payment =
                assistant.path("fee").asText(party.areMasterAndApprentice(attempt.caster(), who) ? "waived" : "paid");
        if (fee == 0 || payment.equals("waived")) {
            return;
        }
        fees.merge(id, fee, Long::sum);
        if (payment.equals("owed")) {
            debts.oweFee(attempt.caster(), who, fee);
        } else if (deed.type().equals("BeginResearch")) {
            purses.transfer(attempt.caster(), who, fee);
        }
    }

    private void roll(Deed deed) {
        GoblinAttempt attempt = attempts.get(deed.text("research"));
        Result result = attempt.resultOf(Result.die(deed, 20));
        result.check(deed);
        results.put(deed.text("research"), result);
        if (result == Result.FAILED
                || (result == Result.BARRED && !attempt.rules().isOn("bar-gives-no-bonus"))) {
            failureBonuses.merge(
                    List.of(attempt.caster(), attempt.spell()), attempt.rules().number("failure-bonus"), Long::sum);
        }
    }
}
