package org.ledgerdemain.application.campaigns;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** What the aggregate needs from outside to make an entry: the rules, the clock, the dice and the stored format. */
public record EntryTools(Games games, Json json, Clock clock, Dice dice) {
    public static EntryTools of(Games games) {
        var random = new SecureRandom();
        return new EntryTools(games, new Json(games), Clock.systemUTC(), sides -> random.nextInt(sides) + 1);
    }

    Game gameFor(Timeline timeline, Instruction instruction) {
        return timeline.size() == 0 && instruction.command() instanceof StartCampaign start
                ? games.get(start.rulebook().system())
                : games.of(timeline.today());
    }

    Entry draft(Timeline timeline, Step step, Author author) {
        return timeline.draft(step, author, now());
    }

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }
}
