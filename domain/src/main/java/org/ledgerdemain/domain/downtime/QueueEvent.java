package org.ledgerdemain.domain.downtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** C21: what can happen to work in a queue. */
public sealed interface QueueEvent extends GameEvent {
    QueuedId work();

    /** The command waits at the end of its worker's queue. */
    @Named("WorkQueued")
    record WorkQueued(QueuedId work, CasterId caster, WorkCommand command) implements QueueEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return QueuedWork.QUEUES.update(
                    QueuedWork.ALL.put(campaign, work, new QueuedWork(work, command, QueuedWork.Stage.WAITING, null)),
                    caster,
                    queue -> Lists.plus(queue, work));
        }
    }

    /** It goes just ahead of other work or, with none named, to the end. */
    @Named("QueuedWorkMoved")
    record QueuedWorkMoved(QueuedId work, @Nullable QueuedId before) implements QueueEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return QueuedWork.QUEUES.update(
                    campaign, QueuedWork.ALL.get(campaign, work).caster(), queue -> {
                        var moved = new ArrayList<>(Lists.minus(queue, List.of(work)));
                        moved.add(
                                before != null && moved.contains(before) ? moved.indexOf(before) : moved.size(), work);
                        return List.copyOf(moved);
                    });
        }
    }

    @Named("QueuedWorkDropped")
    record QueuedWorkDropped(QueuedId work) implements QueueEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return QueuedWork.leave(campaign, work, QueuedWork.Stage.DROPPED);
        }
    }

    /** Its worker is free, and the rules refuse it with this code. */
    @Named("QueuedWorkHeld")
    record QueuedWorkHeld(QueuedId work, String code) implements QueueEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return QueuedWork.ALL.update(campaign, work, it -> new QueuedWork(work, it.command(), it.stage(), code));
        }
    }

    /** It leaves the queue. The events of its command follow. */
    @Named("QueuedWorkBegun")
    record QueuedWorkBegun(QueuedId work) implements QueueEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return QueuedWork.leave(campaign, work, QueuedWork.Stage.BEGUN);
        }

        @Internal
        @Override
        public Optional<Id> causeOfWhatFollows() {
            return Optional.of(work);
        }
    }
}
