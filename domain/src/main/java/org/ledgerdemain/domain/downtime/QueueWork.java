package org.ledgerdemain.domain.downtime;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;

/**
 * C21: work waits until its worker is free, and is priced and paid then.
 *
 * @param command any that begins a project
 */
@Named("QueueWork")
@Proposable
public record QueueWork(WorkCommand command) implements QueueCommand, MakingCommand {
    /** No waiting mends these. */
    private static final Set<RefusalType> FINAL = Set.of(Refusal.INVALID_FIELD, Refusal.UNKNOWN_ID, Refusal.ID_TAKEN);

    @Override
    public void decide(Decision decision) {
        QueuedId id =
                decision.claim(new QueuedId(decision.claim(command.madeId()).value()));
        CasterId worker = Person.acting(decision, command.caster()).id();
        command.names()
                .filter(thing -> !thing.existsIn(decision.campaign()))
                .findFirst()
                .ifPresent(missing -> {
                    throw decision.unknown(missing);
                });
        if (decision.tryOut(command::decide) instanceof Verdict.Impossible impossible
                && FINAL.contains(impossible.refusal().type())) {
            throw impossible.refusal().raise();
        }
        decision.require(
                QueuedWork.of(decision.campaign(), worker).size() < Limits.QUEUED_WORK,
                Refusal.LIMIT_REACHED,
                "A queue holds up to {} pieces of work. Drop one of {}'s first.",
                Limits.QUEUED_WORK,
                worker);
        decision.emit(new QueueEvent.WorkQueued(id, worker, command));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return command.playedBy(campaign);
    }

    @Override
    public @Nullable Id madeId() {
        return command.madeId();
    }

    @Override
    public String idHint() {
        return command.idHint();
    }

    @Override
    public QueueWork withId(String id) {
        return new QueueWork((WorkCommand) command.withId(id));
    }
}
