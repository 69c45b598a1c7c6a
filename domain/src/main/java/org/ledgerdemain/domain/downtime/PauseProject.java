package org.ledgerdemain.domain.downtime;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectPaused;

/** C5: time spent paused does not count, and books nobody. */
@Named("PauseProject")
public record PauseProject(ProjectId project) implements DowntimeCommand {

    @Override
    public void decide(Decision decision) {
        ProjectStatus status = decision.find(Project.ALL, project).status();
        decision.require(
                status == ProjectStatus.RUNNING,
                WRONG_STATUS,
                "The {} is {}. Only a running project can be paused.",
                project,
                status);
        decision.emit(new ProjectPaused(project, PauseCause.CHOICE));
    }
}
