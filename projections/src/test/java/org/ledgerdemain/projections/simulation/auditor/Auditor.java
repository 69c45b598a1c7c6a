package org.ledgerdemain.projections.simulation.auditor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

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
    private final OtherWork otherWork = new OtherWork(purses);
    private final Bookings bookings = new Bookings(party);
    private final Queues queues = new Queues(bookings, purses);
    private final Reminders reminders = new Reminders(party, clock, debts);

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

    /** C21: in the order in which things happened, so that queued work meets the books, bookings and purses of its own hour. */
    private void follow(Deed deed) {
        List<Stretch> stretches = Stretch.of(deed, clock.minutes());
        Deed own = deed.with(stretches.stream()
                .filter(stretch -> !stretch.isQueuedWork())
                .flatMap(stretch -> stretch.events().stream())
                .toList());
        // A move takes effect with its last leg, and any other command before all that it sets off.
        int decisive = IntStream.range(0, stretches.size())
                .filter(i -> stretches.get(i).isLeg())
                .max()
                .orElse(0);
        rules.follow(deed);
        party.follow(deed);

        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);

            Deed part = deed.with(stretch.events());
            if (stretch.isLeg()) {
                queues.checkNothingIsPassed(deed, stretch);
            } else if (stretch.opensWith("QueuedWorkHeld")) {
                queues.hold(deed, stretch);
            } else if (stretch.opensWith("ReminderCame")) {
                Reminders.checkTime(deed, stretch);
            }
            if (rules.areVancian()) {
                // Before the morning, since work that ends in the night has put its spells in a book by then.
                books.follow(part);
            }
            if (stretch.isQueuedWork()) {
                queues.begin(deed, stretch).ifPresent(this::reckon);
            } else if (i == decisive) {
                reckon(own);
            }
            library.follow(part);
            bookings.follow(part, stretch.to());
        }
        queues.checkNothingWaits(deed, clock.minutes());
    }

    private void reckon(Deed deed) {
        boolean dawn = clock.follow(deed, rules);
        slots.follow(deed, dawn);
        if (rules.areVancian()) {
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
        otherWork.follow(deed);
        queues.follow(deed);
        reminders.follow(deed);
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
        otherWork.report(figures);
        queues.report(figures);
        reminders.report(figures);
        return figures;
    }
}
