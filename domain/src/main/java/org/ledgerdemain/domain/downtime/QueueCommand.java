package org.ledgerdemain.domain.downtime;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;

/** C21: the commands that fill a queue, and change it. */
public sealed interface QueueCommand extends GameCommand
        permits QueueWork, QueueCommand.MoveQueuedWork, QueueCommand.DropQueuedWork {
    RefusalType NOT_QUEUED = RefusalType.impossible("not-in-the-queue", "C21", "Not in the queue");

    /**
     * C21: gives work another place in its queue.
     *
     * @param before the work that it goes just ahead of; it goes last if this is left out
     */
    @Named("MoveQueuedWork")
    record MoveQueuedWork(QueuedId work, @Nullable QueuedId before) implements QueueCommand {
        public MoveQueuedWork {
            if (work.equals(before)) {
                throw new InvalidField("before", "must be other work than that which is moved");
            }
        }

        @Override
        public void decide(Decision decision) {
            CasterId worker = waiting(decision, work).caster();
            if (before != null) {
                decision.require(
                        waiting(decision, before).caster().equals(worker),
                        NOT_QUEUED,
                        "{} has not queued {}. Name work of the same queue.",
                        worker,
                        before);
            }
            decision.emit(new QueueEvent.QueuedWorkMoved(work, before));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Caster.disposing(campaign, work.concerns(campaign));
        }
    }

    /** C21: takes work out of its queue. Nothing was paid for it. */
    @Named("DropQueuedWork")
    record DropQueuedWork(QueuedId work) implements QueueCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(
                    new QueueEvent.QueuedWorkDropped(waiting(decision, work).id()));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Caster.disposing(campaign, work.concerns(campaign));
        }
    }

    private static QueuedWork waiting(Decision decision, QueuedId id) {
        QueuedWork work = decision.find(QueuedWork.ALL, id);
        decision.require(
                work.waits(),
                NOT_QUEUED,
                "The queue no longer has {}, which was {}. Look at it again.",
                id,
                work.stage());
        return work;
    }
}
