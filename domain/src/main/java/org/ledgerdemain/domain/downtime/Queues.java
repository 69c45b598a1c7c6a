package org.ledgerdemain.domain.downtime;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;

/** C21: when queued work begins. */
@Internal
public final class Queues {
    private static final int MOST_EVENTS_FORESEEN = 2_000;

    private Queues() {}

    /** Why the work could not begin now, if it could not. */
    public static Optional<Refusal> objectionTo(Game game, Campaign campaign, QueuedWork work) {
        return game.ask(campaign, true, decision -> objectionTo(decision, work));
    }

    /** The campaign once the queues have gone as far as they will if nothing else happens. Years of daily reminders cut it short. */
    public static Campaign foresee(Game game, Campaign campaign) {
        Campaign foreseen = campaign;
        int events = 0;
        while (events < MOST_EVENTS_FORESEEN && !QueuedWork.ALL.open(foreseen).isEmpty()) {
            GameTime now = GameTime.now(foreseen);
            int hours = Bookings.nextToEnd(foreseen)
                    .map(next -> next.progress().leftAt(now).value())
                    .orElse(0);
            if (hours == 0
                    || hours > Hours.ofDays(Limits.CLOCK_STEP_DAYS).value()
                    || !(game.decide(foreseen, new AdvanceClock(null, hours, null))
                            instanceof Verdict.Possible possible)) {
                break;
            }
            foreseen = foreseen.evolve(possible.events());
            events += possible.events().size();
        }
        return foreseen;
    }

    /** A fee that one worker pays may be what another's work waits for, so this starts over whenever something begins. */
    static void beginWhatCan(Decision decision) {
        var held = new LinkedHashMap<QueuedWork, String>();
        for (Iterator<QueuedWork> firsts = firstOfTheFree(decision.campaign()).iterator(); firsts.hasNext(); ) {
            QueuedWork work = firsts.next();
            Optional<Refusal> objection = objectionTo(decision, work);
            if (objection.isEmpty()) {
                begin(decision, work);
                held.clear();
                firsts = firstOfTheFree(decision.campaign()).iterator();
            } else if (!objection.get().type().code().equals(work.heldBy())) {
                held.put(work, objection.get().type().code());
            }
        }
        held.forEach((work, code) -> decision.emit(new QueueEvent.QueuedWorkHeld(work.id(), code)));
    }

    private static List<QueuedWork> firstOfTheFree(Campaign campaign) {
        return QueuedWork.workers(campaign).stream()
                .filter(worker -> Bookings.isFree(campaign, worker))
                .map(worker -> QueuedWork.of(campaign, worker).get(0))
                .toList();
    }

    private static Optional<Refusal> objectionTo(Decision decision, QueuedWork work) {
        return decision.tryOut(trial -> begin(trial, work)).objection();
    }

    private static void begin(Decision decision, QueuedWork work) {
        decision.emit(new QueueEvent.QueuedWorkBegun(work.id()));
        work.command().decide(decision);
    }
}
