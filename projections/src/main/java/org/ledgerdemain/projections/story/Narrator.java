package org.ledgerdemain.projections.story;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.rulebook.Order;

/** What a sentence can draw on: the campaign on both sides of its event, and the rest of the step. */
public record Narrator(Game game, Step step, Campaign before, Campaign after) {
    public Sentence say(String template, Object... values) {
        return new Sentence(Phrase.of(after, template, values), false, false, false, List.of());
    }

    public String phrase(String template, Object... values) {
        return Phrase.of(after, template, values);
    }

    public <E extends Event> Optional<E> beside(Class<E> type) {
        return Lists.only(type, step.events()).findFirst();
    }

    public boolean hasBeside(Class<? extends Event> type) {
        return beside(type).isPresent();
    }

    public String order(Order order) {
        return game.system().orderWord() + " " + order.value();
    }
}
