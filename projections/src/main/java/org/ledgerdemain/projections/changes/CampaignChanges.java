package org.ledgerdemain.projections.changes;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.story.HouseRuleWords;

/** What differs in the rulebook, the calendar, the contacts and the game sessions. */
public final class CampaignChanges {
    public static final String SESSIONS = "sessions";

    private CampaignChanges() {}

    public static void compare(Changes changes) {
        rules(changes);
        Campaign was = changes.before().campaign();
        Campaign now = changes.after().campaign();
        if (!Calendar.of(was).equals(Calendar.of(now))) {
            changes.ofTheCampaign(
                    "calendar", null, Calendar.of(now).isEmpty() ? "there is no calendar" : "the calendar is another");
        }
        changes.among(Contact.ALL, Contact::id, (seen, contact) -> contact.name())
                .forEach(contact -> changes.of(
                        contact,
                        "contact",
                        contact.now() == null ? contact.was() + " is no contact" : contact.now() + " is a contact"));
        sessions(changes, was, now);
    }

    private static void rules(Changes changes) {
        Rulebook was = Rulebook.of(changes.before().campaign());
        Rulebook now = Rulebook.of(changes.after().campaign());
        if (was.equals(now)) {
            return;
        }
        RuleChanges forward = RuleChanges.between(was, now);
        var kept = new RuleChanges(
                forward.title(),
                forward.coin(),
                forward.options(),
                forward.numbers(),
                forward.tables(),
                forward.titles(),
                forward.spells(),
                null,
                forward.classes());
        HouseRuleWords.of(kept, changes.after().campaign())
                .forEach(words -> changes.ofTheCampaign("rules", null, "a house rule " + words));
        List<SpellId> gone = Lists.minus(spellsOf(was), Set.copyOf(spellsOf(now)));
        HouseRuleWords.ofSpells("lacks", gone, changes.before().campaign())
                .ifPresent(words -> changes.ofTheCampaign("rules", null, "the rulebook " + words));
        Lists.minus(List.copyOf(was.ownClasses().keySet()), now.ownClasses().keySet())
                .forEach(casterClass ->
                        changes.ofTheCampaign("rules", null, "the rulebook has no class " + casterClass));
        Lists.minus(List.copyOf(was.titles().keySet()), now.titles().keySet())
                .forEach(casterClass ->
                        changes.ofTheCampaign("rules", null, "the rulebook has no " + casterClass + " titles"));
    }

    private static void sessions(Changes changes, Campaign was, Campaign now) {
        if (GameSession.all(was).equals(GameSession.all(now))) {
            return;
        }
        List<GameSession> changed = Lists.minus(GameSession.all(now), Set.copyOf(GameSession.all(was)));
        sessions(changes, changed.stream().filter(it -> it.closed() != null), "played");
        sessions(changes, changed.stream().filter(it -> it.closed() == null), "open");
        sessions(
                changes,
                GameSession.all(was).stream()
                        .filter(it -> GameSession.find(now, it.number()).isEmpty()),
                "not played");
    }

    private static void sessions(Changes changes, Stream<GameSession> sessions, String state) {
        IntSummaryStatistics numbers = sessions.mapToInt(GameSession::number).summaryStatistics();
        if (numbers.getCount() == 1) {
            changes.ofTheCampaign(SESSIONS, null, "game session " + numbers.getMin() + " is " + state);
        } else if (numbers.getCount() > 1) {
            changes.ofTheCampaign(
                    SESSIONS,
                    null,
                    numbers.getCount() + " game sessions, from " + numbers.getMin() + " to " + numbers.getMax()
                            + ", are " + state);
        }
    }

    private static List<SpellId> spellsOf(Rulebook rules) {
        return rules.spells().stream().map(Spell::spell).toList();
    }
}
