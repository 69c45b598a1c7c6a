package org.ledgerdemain.projections.changes;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.QueuedWork;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has become of each queue between two points. */
public final class QueueChanges {
    private QueueChanges() {}

    public static void compare(Changes changes) {
        for (CasterId worker : changes.casters()) {
            List<QueuedWork> was = queue(changes.before(), worker);
            List<QueuedWork> now = queue(changes.after(), worker);
            if (!was.equals(now)) {
                changes.of(
                        worker,
                        new Change(
                                "queue",
                                null,
                                now.isEmpty()
                                        ? "has nothing queued"
                                        : changes.after()
                                                .phrase(
                                                        "has queued {}{}",
                                                        now.stream()
                                                                .map(QueuedWork::id)
                                                                .toList(),
                                                        now.get(0).heldBy() == null
                                                                ? ""
                                                                : ", and the queue is held up"),
                                false));
            }
        }
    }

    private static List<QueuedWork> queue(SeenCampaign seen, CasterId worker) {
        return QueuedWork.of(seen.campaign(), worker).stream()
                .filter(work -> seen.sees(work.id()))
                .toList();
    }
}
