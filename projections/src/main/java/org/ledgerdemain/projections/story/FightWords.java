package org.ledgerdemain.projections.story;

import org.ledgerdemain.domain.fights.CastingDisrupted;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.fights.RoundSpent;
import org.ledgerdemain.domain.scrolls.FightEvent.AllyJoined;
import org.ledgerdemain.domain.scrolls.FightEvent.FightBegun;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;
import org.ledgerdemain.domain.scrolls.FightEvent.RoundBegun;

/** The rounds of a fight, and spells that are disrupted. */
final class FightWords {
    private FightWords() {}

    static void enterIn(Sentences words) {
        words.add(FightBegun.class, (it, n) -> n.say("A fight begins."));
        words.add(AllyJoined.class, (it, n) -> n.say("{} fights on the party's side.", it.caster()));
        words.add(
                RoundBegun.class,
                (it, n) -> n.say("Round {} begins.", Round.of(n.after()).number()));
        words.add(FightEnded.class, (it, n) -> n.say("The fight ends."));
        words.add(
                RoundSpent.class,
                (it, n) -> n.say("{} has acted in this round.", it.caster()).asAside());
        words.add(
                CastingDisrupted.class,
                (it, n) -> n.say("{} is hit while casting {}, and loses it.", it.caster(), it.spell())
                        .about(Figure.spell(it.caster(), it.spell())));
    }
}
