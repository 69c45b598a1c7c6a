package org.ledgerdemain.domain.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * C21: work that is or was in a queue.
 *
 * @param heldBy the code of the refusal that it last met with its worker free
 */
public record QueuedWork(
        QueuedId id,
        WorkCommand command,
        Stage stage,
        @Nullable String heldBy) {
    public static final Register<QueuedId, QueuedWork> ALL = Register.of("queued work", QueuedWork::waits);

    static final Register<CasterId, List<QueuedId>> QUEUES = Register.startingAt("queue", List.of());

    /** What has become of it. */
    public enum Stage {
        WAITING,
        BEGUN,
        DROPPED
    }

    /** What waits for this worker, first things first. */
    public static List<QueuedWork> of(Campaign campaign, CasterId worker) {
        return QUEUES.get(campaign, worker).stream()
                .map(id -> ALL.get(campaign, id))
                .toList();
    }

    /** Those for whom anything waits. */
    public static List<CasterId> workers(Campaign campaign) {
        return ALL.open(campaign).stream().map(QueuedWork::caster).distinct().toList();
    }

    public CasterId caster() {
        return command.caster();
    }

    public boolean waits() {
        return stage == Stage.WAITING;
    }

    /** Takes the work out of its queue. */
    static Campaign leave(Campaign campaign, QueuedId id, Stage stage) {
        QueuedWork work = ALL.get(campaign, id);
        return QUEUES.update(
                ALL.put(campaign, id, new QueuedWork(id, work.command, stage, null)),
                work.caster(),
                queue -> Lists.minus(queue, List.of(id)));
    }
}
