package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** S9, S13 and S14: the price and time of each project under study scrolls, and the chance and result of research. */
final class ScrollWork {
    private record Attempt(List<String> casterAndSpell, long bought, long chance) {}

    private final Rules rules;
    private final Library library;
    private final Purses purses;
    private final Map<String, Terms> projects = new HashMap<>();
    private final Map<String, Attempt> attempts = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();

    /** By caster and spell: the chance that failed attempts bought, each at the rate of its own day. */
    private final Map<List<String>, Long> earlierChances = new HashMap<>();

    ScrollWork(Rules rules, Library library, Purses purses) {
        this.rules = rules;
        this.library = library;
        this.purses = purses;
    }

    void follow(Deed deed) {
        switch (deed.type()) {
            case "BeginResearch" -> research(deed, deed.command());
            case "BeginScribing" -> scribe(deed, deed.command());
            case "BeginCopying" -> copy(deed, deed.text("original"));
            case "BeginDeciphering" -> decipher(deed, deed.text("scroll"));
            case "EnterCaster" -> carryOver(deed);
            case "RollAttempt" -> roll(deed);
            default -> {}
        }
    }

    void report(Map<String, String> figures) {
        projects.forEach((id, terms) -> terms.report(id, figures));
        attempts.forEach((id, attempt) -> figures.put("modifier of " + id, String.valueOf(attempt.chance())));
        results.forEach((id, result) -> figures.put("result of " + id, result.name()));
    }

    /** C12. */
    private void carryOver(Deed deed) {
        for (JsonNode past : deed.command().path("attempts")) {
            earlierChances.put(
                    List.of(deed.caster(), past.required("spell").asText()),
                    past.required("investments").asLong() * rules.number("chance-per-investment"));
        }
        JsonNode project = deed.command().path("project");
        switch (project.path("kind").asText()) {
            case "" -> {}
            case "research" -> research(deed, project);
            case "scribing" -> scribe(deed, project);
            default -> deed.object("the auditor cannot reckon an opening project of this kind");
        }
    }

    private void research(Deed deed, JsonNode plan) {
        String spell = plan.required("spell").asText();
        int order = rules.orderOf(spell);
        long price = plan.required("investment").asLong();
        long investments = price / investment(order);
        if ((investments == 0 || price % investment(order) != 0) && !deed.isOverridden()) {
            deed.object(price + " is no whole number of investments of " + investment(order));
        }
        List<String> casterAndSpell = List.of(deed.caster(), spell);
        long bought = investments * rules.number("chance-per-investment");
        long chance = Math.min(100, bought + earlierChances.getOrDefault(casterAndSpell, 0L));
        String id = begin(deed, "ResearchBegun", price, order * rules.number("research-days-per-order"));
        deed.expect("modifier of " + id, Terms.sum(deed.first("ResearchBegun"), "roll"), chance);
        attempts.put(id, new Attempt(casterAndSpell, bought, chance));
    }

    private void scribe(Deed deed, JsonNode plan) {
        int order = rules.orderOf(plan.required("spell").asText());
        begin(
                deed,
                "ScribingBegun",
                order * rules.number("scribing-price-per-order"),
                order * rules.number("scribing-days-per-order"));
    }

    private void copy(Deed deed, String original) {
        int order = highestOrder(library.rememberedOf(original, deed.caster()));
        begin(deed, "CopyingBegun", investment(order), order * rules.number("copying-days-per-order"));
    }

    private void decipher(Deed deed, String scroll) {
        begin(
                deed,
                "DecipheringBegun",
                0,
                highestOrder(library.legibleOn(scroll)) * rules.number("deciphering-days-per-order"));
    }

    private String begin(Deed deed, String eventType, long price, long days) {
        JsonNode begun = deed.first(eventType);
        String id = begun.path("project").asText();
        var terms = new Terms(price, days * Hourglass.DAY);
        terms.charge(deed, id, begun, purses);
        projects.put(id, terms);
        return id;
    }

    private void roll(Deed deed) {
        Attempt attempt = attempts.get(deed.text("research"));
        Result result = Result.die(deed, 100) <= attempt.chance() ? Result.SUCCEEDED : Result.FAILED;
        result.check(deed);
        results.put(deed.text("research"), result);
        if (result == Result.FAILED) {
            earlierChances.merge(attempt.casterAndSpell(), attempt.bought(), Long::sum);
        }
    }

    private long investment(int order) {
        return rules.number("first-order-investment") << (order - 1);
    }

    private int highestOrder(List<String> spells) {
        return spells.stream().mapToInt(rules::orderOf).max().orElse(0);
    }
}
