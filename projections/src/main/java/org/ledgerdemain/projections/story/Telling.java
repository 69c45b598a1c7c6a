package org.ledgerdemain.projections.story;

import java.util.ArrayList;
import java.util.List;
import org.ledgerdemain.application.json.Mentions;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.projections.secrecy.Guard;

/** One event of a beat with its sentence, its guard, and the campaign on both sides of it. */
public record Telling(Event event, Sentence sentence, Guard guard, Campaign before, Campaign after) {
    public static List<Telling> of(Game game, Beat beat) {
        Step step = beat.step();
        if (step == null) {
            return List.of();
        }

        var tellings = new ArrayList<Telling>();
        Campaign before = beat.before();
        for (Event event : step.events()) {
            Campaign after = before.evolve(List.of(event));
            // The state after the whole step knows a caster whom a later event of the step adds.
            Campaign named = Mentions.direct(event).stream().allMatch(id -> id.existsIn(after)) ? after : beat.after();
            Sentence sentence = Sentences.of(event, new Narrator(game, step, before, named));
            Guard secrecy = Guard.of(beat.entry(), step.command(), event, before);
            tellings.add(new Telling(event, sentence, secrecy.and(Guard.of(event, before, named)), before, after));
            before = after;
        }
        return tellings;
    }
}
