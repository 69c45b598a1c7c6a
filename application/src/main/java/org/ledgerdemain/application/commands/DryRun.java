package org.ledgerdemain.application.commands;

import java.util.List;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.Instruction;

/** What one command would do. */
public record DryRun(CampaignId campaign, Game game, Instruction instruction, Preview preview) {
    public Author author() {
        return preview.after().newest().by();
    }

    public List<String> warnings() {
        Warnings warnings = Warnings.to(author(), game, preview.before());
        return instruction.command() instanceof GameCommand command
                ? warnings.of(command)
                : warnings.ofWorkUndoneIn(preview.after().today());
    }

    /** The entries for which a correction has an answer, though they do not conflict with it. */
    public List<Integer> needlessAnswers() {
        return instruction.command() instanceof HistoryCommand correction && correction.conflicts() != null
                ? correction.mend(game, preview.before(), instruction).needlessAnswers()
                : List.of();
    }
}
