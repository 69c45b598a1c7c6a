package org.ledgerdemain.domain.play;

import java.util.List;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.clock.DismissReminder;
import org.ledgerdemain.domain.clock.Dues;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.RecordNote;
import org.ledgerdemain.domain.downtime.BeginWork;
import org.ledgerdemain.domain.downtime.QueueCommand;
import org.ledgerdemain.domain.downtime.QueueWork;
import org.ledgerdemain.domain.downtime.QueuedId;
import org.ledgerdemain.domain.downtime.QueuedWork;
import org.ledgerdemain.domain.downtime.WorkCommand;

/** Other work, queues and notes. */
final class DowntimeMoves {
    private static final int MOST_QUEUED = 6;
    private static final int MOST_REMINDERS = 4;
    private static final List<String> TITLES = List.of("Brewing", "Sword drill", "Carousing", "Building a tower");

    static final List<Move> ALL = List.of(
            Move.of(2, DowntimeMoves::work),
            Move.of(2, scene -> new QueueWork(work(scene))).onlyIf(DowntimeMoves::hasRoomInAQueue),
            Move.of(
                    1,
                    scene -> new QueueCommand.MoveQueuedWork(
                            queued(scene), scene.chance().maybe(0.7, () -> queued(scene)))),
            Move.of(2, scene -> new QueueCommand.DropQueuedWork(queued(scene))),
            Move.of(
                    1,
                    scene -> new RecordNote(
                            null,
                            "A word from " + scene.name(),
                            scene.chance().maybe(0.5, scene::holderId),
                            null,
                            null,
                            null)),
            Move.of(2, DowntimeMoves::reminder)
                    .onlyIf(scene -> Note.ALL.open(scene.campaign()).size() < MOST_REMINDERS),
            Move.of(
                    3,
                    scene -> new DismissReminder(
                            scene.chance()
                                    .oneOf(Note.ALL.open(scene.campaign()).stream())
                                    .id(),
                            scene.chance().maybe(0.6, () -> true))));

    private DowntimeMoves() {}

    /** Now and then, work of any system is queued and not begun. */
    static GameCommand queuedAtTimes(Scene scene, GameCommand command) {
        return command instanceof WorkCommand work
                        && hasRoomInAQueue(scene)
                        && scene.chance().happens(0.2)
                ? new QueueWork(work)
                : command;
    }

    private static boolean hasRoomInAQueue(Scene scene) {
        return QueuedWork.ALL.open(scene.campaign()).size() < MOST_QUEUED;
    }

    private static BeginWork work(Scene scene) {
        Chance chance = scene.chance();
        return new BeginWork(
                null,
                scene.personId(),
                chance.oneOf(TITLES),
                chance.between(1, 12),
                chance.maybe(0.6, () -> scene.coins(900)));
    }

    private static QueuedId queued(Scene scene) {
        return scene.chance()
                .oneOf(QueuedWork.ALL.open(scene.campaign()).stream())
                .id();
    }

    private static GameCommand reminder(Scene scene) {
        Chance chance = scene.chance();
        return new RecordNote(
                null,
                "A promise to " + scene.name(),
                chance.maybe(0.3, scene::holderId),
                Math.max(1, GameTime.now(scene.campaign()).day() + chance.between(-1, 20)),
                chance.maybe(0.4, () -> chance.between(7, 30)),
                chance.maybe(0.4, () -> new Dues(scene.party(), scene.party(), scene.coins(50))));
    }
}
