package org.ledgerdemain.projections.simulation.auditor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps a campaign's books a second time, from its commands and the written rules, and holds the recorded events to them. */
public final class Auditor {
    private final Rules rules = new Rules();
    private final Party party = new Party();
    private final Hourglass clock = new Hourglass();
    private final Library library = new Library();
    private final Purses purses = new Purses();
    private final Debts debts = new Debts(purses, clock);
    private final Treasure treasure = new Treasure(rules, purses);
    private final Items items = new Items(party);
    private final Slots slots = new Slots(rules, party);
    private final OwnBooks books = new OwnBooks(items);
    private final Copies copies = new Copies(rules, party, slots, books);
    private final Effects effects = new Effects(clock, new Castings(rules, party, library, items, copies));
    private final GoblinResearch goblinResearch = new GoblinResearch(rules, party, library, items, purses, debts);
    private final ScrollWork scrollWork = new ScrollWork(rules, library, purses);
    private final VancianWork vancianWork = new VancianWork(rules, library, books, items, purses);

    private Auditor() {}

    /** The lines are those of a GM's export, header first. */
    public static Audit audit(List<String> lines) {
        var auditor = new Auditor();
        var findings = new ArrayList<String>();
        for (Deed deed : CorrectedPast.of(lines, findings)) {
            auditor.follow(deed);
        }
        return new Audit(auditor.figures(), findings);
    }

    private void follow(Deed deed) {
        rules.follow(deed);
        party.follow(deed);
        boolean dawn = clock.follow(deed, rules);
        slots.follow(deed, dawn);
        if (rules.areVancian()) {
            // Before the morning, since work that ends in the night has put its spells in a book by then.
            books.follow(deed);
            copies.follow(deed, dawn);
        }
        purses.follow(deed);
        treasure.follow(deed);
        debts.follow(deed);
        effects.follow(deed);
        items.follow(deed);
        if (rules.areGoblins()) {
            goblinResearch.follow(deed);
        } else if (rules.areVancian()) {
            vancianWork.follow(deed);
        } else {
            scrollWork.follow(deed);
        }
        library.follow(deed);
        debts.check(deed);
        purses.check(deed);
    }

    private Map<String, String> figures() {
        var figures = new TreeMap<String, String>();
        clock.report(figures);
        purses.report(figures);
        debts.report(figures);
        slots.report(figures, copies);
        copies.report(figures);
        effects.report(figures);
        items.report(figures);
        goblinResearch.report(figures);
        scrollWork.report(figures);
        vancianWork.report(figures);
        return figures;
    }
}
