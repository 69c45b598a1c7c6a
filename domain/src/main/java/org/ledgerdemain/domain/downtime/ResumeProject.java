package org.ledgerdemain.domain.downtime;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.DowntimeEvent.AssistantLeft;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectResumed;

/**
 * C5: a paused project goes on. C8: without an assistant, it loses that bonus.
 *
 * @param without assistants to leave behind; one who is dead or retired is left behind in any case
 */
@Named("ResumeProject")
@Proposable
public record ResumeProject(ProjectId project, @Nullable List<CasterId> without) implements DowntimeCommand {

    private static final RefusalType NOT_AN_ASSISTANT =
            RefusalType.impossible("not-an-assistant", "C8", "Not an assistant");

    public ResumeProject {
        Check.size("without", without, 0, Limits.LIST_ITEMS);
    }

    @Override
    public void decide(Decision decision) {
        Project paused = decision.find(Project.ALL, project);
        decision.require(
                paused.status() == ProjectStatus.PAUSED,
                WRONG_STATUS,
                "The {} is {}. Only a paused project can be resumed.",
                project,
                paused.status());
        List<CasterId> assistants =
                paused.assistants().stream().map(BookedAssistant::caster).toList();
        List<CasterId> leaving = Lists.orNone(without);
        leaving.forEach(id -> decision.require(
                assistants.contains(id),
                NOT_AN_ASSISTANT,
                "{} does not help with the {}. Leave them out.",
                id,
                project));
        for (CasterId assistant : assistants) {
            if (leavesBehind(decision.campaign(), assistant)) {
                decision.emit(new AssistantLeft(project, assistant));
            }
        }
        Project.ALL
                .get(decision.campaign(), project)
                .workers()
                .forEach(worker -> Bookings.requireFree(decision, worker));
        decision.emit(new ProjectResumed(project));
    }

    /** Resuming books the full-time assistants again, and a player may not book another's caster. */
    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Project.ALL.find(campaign, project).stream()
                .flatMap(it -> it.workers().stream()
                        .filter(worker -> worker.equals(it.caster()) || !leavesBehind(campaign, worker)))
                .collect(toSet());
    }

    private boolean leavesBehind(Campaign campaign, CasterId assistant) {
        return Lists.orNone(without).contains(assistant)
                || !Caster.ALL.get(campaign, assistant).isAlive();
    }
}
