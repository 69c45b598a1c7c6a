package org.ledgerdemain.application.commands;

import java.util.List;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.clock.ClockCommand;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;

/** What one command would do. */
public record DryRun(CampaignId campaign, Game game, Instruction instruction, Preview preview) {
    public Author author() {
        return preview.after().newest().by();
    }

    public List<String> warnings() {
        return warningsOf(game, instruction, author(), preview.before());
    }

    /** The entries for which a correction has an answer, though they do not conflict with it. */
    public List<Integer> needlessAnswers() {
        return instruction.command() instanceof HistoryCommand correction && correction.conflicts() != null
                ? correction.mend(game, preview.before(), instruction).needlessAnswers()
                : List.of();
    }

    static List<String> warningsOf(Game game, Instruction instruction, Author author, Timeline timeline) {
        if (!(instruction.command() instanceof GameCommand command)) {
            return List.of();
        }
        Campaign campaign = Audience.of(author, timeline).view(timeline.today());
        // C17: a player is not told, or they could find a rolled length by trying moves.
        List<String> ending = (author.isGm() && command instanceof ClockCommand
                        ? Effects.runOutBy(game, campaign, command)
                        : List.<EffectId>of())
                .stream().map(effect -> effect.withItsCaster(campaign)).toList();
        return ending.isEmpty()
                ? command.warnings(campaign)
                : Lists.plus(
                        command.warnings(campaign), Phrase.of(campaign, "This move of the clock ends {}.", ending));
    }
}
