package org.ledgerdemain.projections.changes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.downtime.WorkLog;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has become of each project between two points. */
public final class ProjectChanges {
    private record Stage(
            CasterId caster,
            Work work,
            List<CasterId> departed,
            ProjectStatus status,
            Hours left,
            GameTime begun,
            List<Object> times) {}

    private ProjectChanges() {}

    public static void compare(Changes changes) {
        changes.among(Project.ALL, Project::id, ProjectChanges::stage)
                .forEach(project -> changes.of(project, "project", words(changes, project)));
    }

    private static Stage stage(SeenCampaign seen, Project project) {
        return new Stage(
                project.caster(),
                project.work(),
                seen.known(project.departed()),
                project.status(),
                project.progress().leftAt(seen.now()),
                project.begun(),
                List.of(project.begun(), project.endsAt(), WorkLog.of(seen.campaign(), project.id())));
    }

    private static String words(Changes changes, Changed<ProjectId, Stage> project) {
        Stage now = project.now();
        if (now == null) {
            return changes.before()
                    .phrase(
                            "{} from {} is not begun",
                            project.id(),
                            requireNonNull(project.was()).begun());
        }
        SeenCampaign seen = changes.after();
        String state =
                switch (now.status()) {
                    case RUNNING -> seen.phrase("has {} to go", now.left());
                    case PAUSED -> seen.phrase("is paused with {} to go", now.left());
                    case AWAITING_ROLL -> "waits for its roll";
                    case SUCCEEDED -> "succeeded";
                    case FAILED -> "failed";
                    case BARRED -> "ended barred";
                    case DONE -> "is done";
                    case ABANDONED -> "was abandoned";
                };
        var states = new ArrayList<>(List.of(state));
        if (project.differsIn(Stage::departed)) {
            states.add(
                    now.departed().isEmpty()
                            ? "has all its help"
                            : seen.phrase("has lost the help of {}", now.departed()));
        } else if (project.differsIn(it -> List.of(it.caster(), it.work()))) {
            states.add("is on other terms");
        }
        if (states.size() == 1
                && project.differsIn(Stage::times)
                && !project.differsIn(it -> List.of(it.status(), it.left()))) {
            states.add("falls on other days");
        }
        return seen.phrase("{} {}", project.id(), states);
    }
}
