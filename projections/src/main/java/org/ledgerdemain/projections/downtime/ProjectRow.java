package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.Progress;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;

/** The stored part of a project. It is on a spell or on a scroll. */
public record ProjectRow(
        ProjectId id,
        CasterId caster,
        String kind,
        @Nullable SpellId spell,
        Receipt receipt,
        List<BookedAssistant> assistants,
        List<CasterId> departed,
        GameTime begun,
        Progress progress,
        GameTime ends) {
    public static final Shelf<ProjectRow> SHELF = Shelf.ofState(
            "projects",
            ProjectRow.class,
            campaign -> Project.ALL.all(campaign).stream().map(project -> of(campaign, project.id())));

    public static Row<ProjectRow> of(Campaign campaign, ProjectId id) {
        Project project = Project.ALL.get(campaign, id);
        Work work = project.work();
        return new Row<>(
                Project.ALL.placeOf(campaign, id),
                new ProjectRow(
                        id,
                        project.caster(),
                        work.kind().name(),
                        work.subject() instanceof SpellId spell ? spell : null,
                        work.receipt(),
                        work.assistants(),
                        project.departed(),
                        project.begun(),
                        project.progress(),
                        project.endsAt()));
    }

    long fees() {
        return assistants.stream()
                .mapToLong(assistant -> assistant.charge().value())
                .sum();
    }

    Hours hoursDone(GameTime now) {
        return receipt.hours().minus(progress.leftAt(now));
    }

    public boolean isAssistedBy(CasterId assistant) {
        return assistants.stream().anyMatch(it -> it.caster().equals(assistant));
    }
}
