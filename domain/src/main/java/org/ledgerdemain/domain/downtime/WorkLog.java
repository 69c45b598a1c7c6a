package org.ledgerdemain.domain.downtime;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;

/**
 * C5: when a project was worked on. Its pauses lie between the stints.
 *
 * @param carriedOver C12: the work that was done before the caster joined
 */
@Internal
public record WorkLog(List<Stint> stints, Hours carriedOver) {
    /** The stints that are over. */
    private static final Register<ProjectId, WorkLog> ALL =
            Register.startingAt("work log", new WorkLog(List.of(), Hours.NONE));

    /** Work without a pause, and whom it booked. */
    public record Stint(GameTime from, GameTime to, List<CasterId> workers) {}

    /** A project that is running has a last stint up to the time when it will end. */
    public static WorkLog of(Campaign campaign, ProjectId id) {
        Project project = Project.ALL.get(campaign, id);
        return ALL.get(campaign, id).upTo(project.endsAt(), project);
    }

    /** Ends the stint that is under way, if one is. */
    static Campaign stop(Campaign campaign, ProjectId id, GameTime time) {
        return ALL.update(campaign, id, log -> log.upTo(time, Project.ALL.get(campaign, id)));
    }

    static Campaign carryOver(Campaign campaign, ProjectId id, Hours hours) {
        return ALL.update(campaign, id, log -> new WorkLog(log.stints, hours));
    }

    private WorkLog upTo(GameTime end, Project project) {
        GameTime since = project.progress().since();
        return project.status() == ProjectStatus.RUNNING && end.isAfter(since)
                ? new WorkLog(Lists.plus(stints, new Stint(since, end, project.workers())), carriedOver)
                : this;
    }
}
