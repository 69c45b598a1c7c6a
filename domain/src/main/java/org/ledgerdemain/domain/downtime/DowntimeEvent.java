package org.ledgerdemain.domain.downtime;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;

/** What can happen to a project of any kind. Each kind has its own event for the beginning. */
public sealed interface DowntimeEvent extends GameEvent {

    ProjectId project();

    @Named("ProjectPaused")
    record ProjectPaused(ProjectId project, PauseCause cause) implements DowntimeEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return become(campaign, project, ProjectStatus.PAUSED, cause);
        }
    }

    @Named("ProjectResumed")
    record ProjectResumed(ProjectId project) implements DowntimeEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return become(campaign, project, ProjectStatus.RUNNING, null);
        }
    }

    @Named("ProjectAbandoned")
    record ProjectAbandoned(ProjectId project) implements DowntimeEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return become(campaign, project, ProjectStatus.ABANDONED, null);
        }
    }

    @Named("AssistantLeft")
    record AssistantLeft(ProjectId project, CasterId assistant) implements DowntimeEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.ALL.update(campaign, project, it -> it.without(assistant));
        }
    }

    /** C12: so much of the work was done before the caster joined. */
    @Named("ProgressCarriedOver")
    record ProgressCarriedOver(ProjectId project, Hours hours) implements DowntimeEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.ALL.update(
                    WorkLog.carryOver(campaign, project, hours),
                    project,
                    it -> it.with(new Progress(
                            it.status(),
                            null,
                            it.progress().left().minus(hours),
                            it.progress().since())));
        }
    }

    /** The time is up. The project is done, or waits for its roll. */
    @Named("ProjectTimeUp")
    record ProjectTimeUp(ProjectId project) implements DowntimeEvent {
        @Internal
        @Override
        public Optional<Id> causeOfWhatFollows() {
            return Optional.of(project);
        }

        @Override
        public Campaign applyTo(Campaign campaign) {
            GameTime end = Project.ALL.get(campaign, project).endsAt();
            return Project.ALL.update(WorkLog.stop(campaign, project, end), project, it -> {
                ProjectStatus status = it.work().kind().needsRoll() ? ProjectStatus.AWAITING_ROLL : ProjectStatus.DONE;
                return it.with(new Progress(status, null, Hours.NONE, it.endsAt()));
            });
        }
    }

    private static Campaign become(Campaign campaign, ProjectId id, ProjectStatus status, @Nullable PauseCause cause) {
        GameTime now = GameTime.now(campaign).topOfHour();
        return Project.ALL.update(
                WorkLog.stop(campaign, id, now), id, it -> it.with(it.progress().becoming(status, cause, now)));
    }
}
