package org.ledgerdemain.domain.downtime;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectPaused;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectResumed;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;

/** C5: a caster has one booking at a time, and none while adventuring. */
public final class Bookings {

    private static final RefusalType BOOKED = RefusalType.breach("already-booked", "C5", "Already booked");
    private static final RefusalType ADVENTURING = RefusalType.breach("adventuring", "C5", "Away adventuring");

    private Bookings() {}

    /** The running project that books the caster. */
    public static Optional<Project> of(Campaign campaign, CasterId caster) {
        return Project.ALL.open(campaign).stream()
                .filter(project -> project.status() == ProjectStatus.RUNNING
                        && project.workers().contains(caster))
                .findFirst();
    }

    /** Of the projects that are running. */
    @Internal
    public static Optional<Project> nextToEnd(Campaign campaign) {
        return Project.ALL.open(campaign).stream()
                .filter(project -> project.status() == ProjectStatus.RUNNING)
                .min(Comparator.comparing(Project::endsAt));
    }

    /** Whether the caster or member is alive, at home and unbooked. */
    @Internal
    public static boolean isFree(Campaign campaign, CasterId id) {
        return isPresent(campaign, id) && of(campaign, id).isEmpty();
    }

    public static void requireFree(Decision decision, CasterId id) {
        Person caster = Person.acting(decision, id);
        decision.require(
                !caster.adventuring(),
                ADVENTURING,
                "{} is adventuring, and downtime lies between adventures. They must come back first.",
                id);
        of(decision.campaign(), id)
                .ifPresent(project -> decision.require(
                        false,
                        BOOKED,
                        "{} is booked for {} until {}. Wait for it, or pause it.",
                        id,
                        project.id(),
                        project.endsAt()));
    }

    /** A booking ends at its own hour, even if the clock jumps past it. */
    static void finishWhatIsDue(Decision decision) {
        GameTime now = GameTime.now(decision.campaign());
        Project.ALL.open(decision.campaign()).stream()
                .filter(project -> project.status() == ProjectStatus.RUNNING
                        && !project.endsAt().isAfter(now))
                .sorted(Comparator.comparing(Project::endsAt))
                .forEachOrdered(project -> decision.emit(new ProjectTimeUp(project.id())));
    }

    /** C5, C8: the caster's projects pause while they are away, and go on when everyone is back and free. */
    static void followPresence(Decision decision, CasterId caster) {
        for (Project project : Project.ALL.open(decision.campaign())) {
            Campaign campaign = decision.campaign();
            List<CasterId> workers = project.workers();
            if (!workers.contains(caster)) {
                continue;
            }
            if (project.status() == ProjectStatus.RUNNING && !isPresent(campaign, caster)) {
                decision.emit(new ProjectPaused(project.id(), PauseCause.ABSENCE));
            } else if (project.progress().pause() == PauseCause.ABSENCE
                    && workers.stream().allMatch(worker -> isFree(campaign, worker))) {
                decision.emit(new ProjectResumed(project.id()));
            }
        }
    }

    private static boolean isPresent(Campaign campaign, CasterId id) {
        Person person = Person.find(campaign, id).orElseThrow();
        return person.isAlive() && !person.adventuring();
    }
}
