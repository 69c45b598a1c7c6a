package org.ledgerdemain.domain.downtime;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectAbandoned;

/** C5: abandoning refunds nothing and frees the assistants. */
@Named("AbandonProject")
public record AbandonProject(ProjectId project) implements DowntimeCommand {

    @Override
    public void decide(Decision decision) {
        ProjectStatus status = decision.find(Project.ALL, project).status();
        decision.require(
                status.isOpen(), WRONG_STATUS, "The {} is over ({}). There is nothing to abandon.", project, status);
        decision.emit(new ProjectAbandoned(project));
    }
}
