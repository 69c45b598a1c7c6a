package org.ledgerdemain.application.reactions;

import java.util.List;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Instruction;

/** Records or proposes a reactor's answer to an entry, once. A refusal is a {@link RefusedException}. */
public record ReactionService(Ledger ledger, ProposalService proposals) {
    /** In either way, since the GM may have changed the mode since. */
    public boolean isAnswered(Trigger trigger) {
        return ledger.streams()
                        .get(trigger.campaign())
                        .answerTo(trigger.author(), trigger.once())
                        .isPresent()
                || proposals.hasMade(trigger.campaign(), trigger.author(), trigger.once());
    }

    /** Whether a proposal must wait until the GM has answered some of the reactor's others. */
    public boolean mustWait(Trigger trigger, ReactionMode mode) {
        return mode == ReactionMode.PROPOSE && !proposals.hasRoomFor(trigger.campaign(), trigger.author());
    }

    public void answer(Trigger trigger, List<Instruction> commands, ReactionMode mode) {
        // Another process may have taken over, and answered, while the reactor was thinking.
        if (isAnswered(trigger)) {
            return;
        }
        requireAllowed(trigger, commands);
        var submission = new Submission(trigger.campaign(), trigger.author(), commands, trigger.once(), null, null);
        switch (mode) {
            case RECORD -> ledger.submit(submission);
            case PROPOSE -> proposals.propose(submission);
            case OFF ->
                throw Refusal.NOT_ALLOWED
                        .because("The subscriber was switched off before it answered.")
                        .raise();
        }
    }

    private void requireAllowed(Trigger trigger, List<Instruction> commands) {
        if (trigger.reaction().depth() > Limits.REACTION_DEPTH) {
            throw Refusal.LIMIT_REACHED
                    .because(
                            "Subscribers answer each other up to {} deep, so the chain is cut off here.",
                            Limits.REACTION_DEPTH)
                    .raise();
        }
        if (commands.size() > Limits.REACTION_COMMANDS) {
            throw Refusal.LIMIT_REACHED
                    .because(
                            "A subscriber answers an entry with up to {} commands. Have it send fewer.",
                            Limits.REACTION_COMMANDS)
                    .raise();
        }
        Game game = ledger.gameOf(trigger.campaign());
        if (!commands.stream()
                .allMatch(it -> game.commands().containsValue(it.command().getClass()))) {
            throw Refusal.NOT_ALLOWED
                    .because(
                            "The answer has a command that {} does not know. Have the subscriber check the system.",
                            game.system().id())
                    .raise();
        }
        if (!commands.stream().allMatch(it -> it.command() instanceof GameCommand && it.override() == null)) {
            throw Refusal.NOT_ALLOWED
                    .because("A subscriber neither corrects the record nor overrides a rule. Leave that to the GM.")
                    .raise();
        }
    }
}
