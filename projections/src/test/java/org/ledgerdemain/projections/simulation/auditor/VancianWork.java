package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** V5 to V9: the price and time of each Vancian project, and the chance and result of those that end with a d100. */
final class VancianWork {
    private final Rules rules;
    private final Library library;
    private final OwnBooks books;
    private final Items items;
    private final Purses purses;
    private final Map<String, Terms> projects = new HashMap<>();
    private final Map<String, Long> chances = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();

    /** By project: the item that a success brings. */
    private final Map<String, JsonNode> designs = new HashMap<>();

    VancianWork(Rules rules, Library library, OwnBooks books, Items items, Purses purses) {
        this.rules = rules;
        this.library = library;
        this.books = books;
        this.items = items;
        this.purses = purses;
    }

    void follow(Deed deed) {
        switch (deed.type()) {
            case "LearnFromMentor" -> mentor(deed);
            case "BeginRewriting" -> rewrite(deed);
            case "BeginCopying" ->
                begin(deed, "SpellCopyingBegun", terms("copying", rules.orderOf(deed.text("spell"))));
            case "BeginResearch" -> research(deed, deed.command());
            case "BeginCrafting" -> craft(deed, deed.command(), deed.text("kind"));
            case "EnterCaster" -> carryOver(deed, deed.command().path("work"));
            case "RollAttempt" -> roll(deed, deed.text("research"));
            default -> {}
        }
    }

    void report(Map<String, String> figures) {
        projects.forEach((id, terms) -> terms.report(id, figures));
        chances.forEach((id, chance) -> figures.put("modifier of " + id, chance.toString()));
        results.forEach((id, result) -> figures.put("result of " + id, result.name()));
    }

    /** C12. */
    private void carryOver(Deed deed, JsonNode work) {
        if (work.has("item")) {
            craft(deed, work, work.get("item").asText());
        } else if (work.path("mentor").asBoolean()) {
            mentor(deed);
        } else if (work.has("spell")) {
            research(deed, work);
        }
    }

    /** V5: a mentor asks no fee. */
    private void mentor(Deed deed) {
        begin(deed, "MentoringBegun", new Terms(0, rules.number("mentor-days") * Hourglass.DAY));
    }

    /** V6: with no spells named, all that are in no book at hand. */
    private void rewrite(Deed deed) {
        List<String> spells = deed.command().has("spells")
                ? Deed.texts(deed.command().get("spells"))
                : library.knownTo(deed.caster()).stream()
                        .filter(spell -> !books.haveAtHand(deed.caster(), spell))
                        .toList();
        deed.expect(
                "spells to rewrite",
                Deed.texts(deed.first("RewritingBegun").path("spells")).stream()
                        .sorted()
                        .toList(),
                spells.stream().sorted().toList());
        begin(
                deed,
                "RewritingBegun",
                terms("rewriting", spells.stream().mapToLong(rules::orderOf).sum()));
    }

    /** V8. */
    private void research(Deed deed, JsonNode plan) {
        attempt(
                deed,
                "ResearchBegun",
                plan,
                terms("research", rules.orderOf(plan.required("spell").asText())));
    }

    /** V9: uses are charges, or copies on a scroll. A potion has one. */
    private void craft(Deed deed, JsonNode plan, String kind) {
        String spell = plan.required("spell").asText();
        int uses = plan.path("uses").asInt(1);
        Terms usual = terms("crafting", (long) rules.orderOf(spell) * uses);
        var terms = new Terms(
                plan.path("price").asLong(usual.price()),
                plan.has("days") ? plan.get("days").asLong() * Hourglass.DAY : usual.hours());
        ObjectNode design =
                JsonNodeFactory.instance.objectNode().put("kind", kind).put("holder", deed.caster());
        Collections.nCopies(kind.equals("scroll") ? uses : 1, spell).forEach(design.putArray("spells")::add);
        if (!kind.equals("scroll") && !kind.equals("potion")) {
            design.put("charges", uses);
        }
        designs.put(attempt(deed, "CraftingBegun", plan, terms), design);
    }

    private Terms terms(String work, long orders) {
        return new Terms(
                orders * rules.number(work + "-price-per-order"),
                orders * rules.number(work + "-days-per-order") * Hourglass.DAY);
    }

    /** V8: earlier failures count for nothing. */
    private String attempt(Deed deed, String event, JsonNode plan, Terms terms) {
        String id = begin(deed, event, terms);
        long chance = plan.path("chance").asLong(rules.number("success-chance"));
        deed.expect("chance of " + id, Terms.sum(deed.first(event), "roll"), chance);
        chances.put(id, chance);
        return id;
    }

    /** Returns the project's id. */
    private String begin(Deed deed, String event, Terms terms) {
        JsonNode begun = deed.first(event);
        String id = begun.path("project").asText();
        terms.charge(deed, id, begun, purses);
        projects.put(id, terms);
        return id;
    }

    private void roll(Deed deed, String id) {
        boolean succeeded = Result.die(deed, 100) <= chances.get(id);
        Result result = succeeded ? Result.SUCCEEDED : Result.FAILED;
        results.put(id, result);
        if (!designs.containsKey(id)) {
            result.check(deed);
            return;
        }
        deed.expect("success of " + id, deed.first("CraftingSettled").path("succeeded"), succeeded);
        deed.expect(
                "item made",
                recordedItem(deed),
                succeeded ? id + ", " + items.place(id, designs.get(id)).inWords() : "none");
    }

    private static String recordedItem(Deed deed) {
        JsonNode placed = deed.first("ItemPlaced");
        if (placed.isMissingNode()) {
            return "none";
        }
        ObjectNode design = Item.designIn(placed);
        design.set("charges", deed.first("ChargesCounted").get("charges"));
        return placed.path("item").asText() + ", " + new Item(design).inWords();
    }
}
