package org.ledgerdemain.application.proposals;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.campaigns.Trial;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Fund;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;

/** What a player may propose: commands of the game that are theirs to send or to ask for, and never an override. */
record ProposalRules(Ledger ledger, Timeline timeline, Submission submission) {
    /** One command, on the timeline that those before it would leave. */
    private record Judged(Command command, Timeline before, boolean sendable, boolean proposable) {}

    boolean needTheGm() {
        List<Judged> all = judged();
        return all.stream().allMatch(Judged::proposable) && !all.stream().allMatch(Judged::sendable);
    }

    /** A reactor may propose any command of the game. */
    void requireProposable() {
        if (submission.author().reaction() != null) {
            return;
        }
        if (submission.author().role() != Role.PLAYER) {
            throw Refusal.NOT_ALLOWED
                    .because("Only a player proposes. A GM sends the commands themselves.")
                    .raise();
        }
        for (Judged one : judged()) {
            Audience.of(submission.author(), one.before())
                    .screen(
                            one.command(),
                            one.before().today(),
                            one.sendable()
                                    || Proposal.isProposable(one.command().getClass()));
            if (!one.proposable()) {
                throw Refusal.NOT_ALLOWED
                        .because(
                                "For their own casters a player proposes {}, and whatever they may send. For anything else, ask the GM.",
                                proposableNames())
                        .raise();
            }
            Audience.requireForeseeable(one.command(), one.before().today());
        }
    }

    /** Refuses what an approval now would, unless the refusal rests on something that its author is not told. */
    void requireAcceptable() {
        List<Trial> trials =
                ledger.trialsOf(timeline, Proposal.withGmRights(submission.author()), submission.instructions());
        IntStream.range(0, trials.size())
                .filter(index -> trials.get(index).refusal().isPresent())
                .findFirst()
                .ifPresent(index -> toldObjection(trials.get(index)).ifPresent(refusal -> {
                    throw submission.refusing(index, refusal);
                }));
    }

    private Optional<Refusal> toldObjection(Trial refused) {
        Audience audience = Audience.of(submission.author(), refused.before());
        Campaign campaign = refused.before().today();
        Command command = refused.instruction().command();
        boolean hidden = audience.missesWorkOf(campaign, Mentions.of(CasterId.class, command))
                || !Mentions.all(command).allMatch(id -> audience.knowsOf(campaign, id));
        return audience.objectionAsSeen(ledger.games().of(campaign), campaign, command)
                .filter(seen -> !hidden
                        && seen.type().equals(refused.refusal().orElseThrow().type()));
    }

    /** Up to the first that cannot be proposed, which is not tried. */
    private List<Judged> judged() {
        var all = new ArrayList<Judged>();
        Timeline before = timeline;
        for (Iterator<Instruction> rest = submission.instructions().iterator(); rest.hasNext(); ) {
            Instruction instruction = rest.next();
            all.add(judge(instruction, before));
            if (!all.get(all.size() - 1).proposable() || !rest.hasNext()) {
                break;
            }
            before = ledger.trialsOf(before, Proposal.withGmRights(submission.author()), List.of(instruction))
                    .get(0)
                    .after();
        }
        return all;
    }

    private Judged judge(Instruction instruction, Timeline before) {
        Command command = instruction.command();
        boolean sendable =
                Permissions.objection(submission.author(), instruction, before).isEmpty();
        boolean ownAffair = Proposal.isProposable(command.getClass())
                && Mentions.all(command)
                        .flatMap(id -> id.concerns(before.today()))
                        .anyMatch(id -> submission.author().casters().contains(id) || Fund.ALL.has(before.today(), id));
        boolean askable = instruction.override() == null && (ownAffair || addsAPartyToAnother(command));
        return new Judged(command, before, sendable, command instanceof GameCommand && (sendable || askable));
    }

    /** Such as the lender of a loan. */
    private boolean addsAPartyToAnother(Command command) {
        return command instanceof AddContact added
                && submission.instructions().stream()
                        .map(Instruction::command)
                        .anyMatch(other -> !(other instanceof AddContact)
                                && Mentions.all(other).anyMatch(id -> id.equals(added.contact())));
    }

    private List<String> proposableNames() {
        return ledger.games().of(timeline.today()).commands().entrySet().stream()
                .filter(it -> Proposal.isProposable(it.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
