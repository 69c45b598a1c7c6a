package org.ledgerdemain.domain.downtime;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.rulebook.Rulebook;

/**
 * C5: one piece of downtime.
 *
 * @param rules C10: the rulebook under which it began, and which it keeps
 * @param departed the assistants whom it has gone on without
 */
public record Project(
        ProjectId id,
        CasterId caster,
        Work work,
        Rulebook rules,
        GameTime begun,
        Progress progress,
        List<CasterId> departed) {

    public static final Register<ProjectId, Project> ALL =
            Register.of("project", project -> project.status().isOpen());

    /** For the event that begins a project of any kind. */
    public static Campaign begin(Campaign campaign, ProjectId id, CasterId caster, Work work) {
        GameTime now = GameTime.now(campaign).topOfHour();
        var progress = new Progress(ProjectStatus.RUNNING, null, work.receipt().hours(), now);
        return ALL.put(campaign, id, new Project(id, caster, work, Rulebook.of(campaign), now, progress, List.of()));
    }

    /** For the event that settles a project's roll. The project still ended at its own hour. */
    public static Campaign settle(Campaign campaign, ProjectId id, ProjectStatus outcome) {
        return ALL.update(campaign, id, it -> it.with(new Progress(outcome, null, Hours.NONE, it.progress.since())));
    }

    public ProjectStatus status() {
        return progress.status();
    }

    /** When the work ends if it runs on, or when it did end. */
    public GameTime endsAt() {
        return status() == ProjectStatus.RUNNING ? progress.since().plus(progress.left()) : progress.since();
    }

    /** Those who still help. */
    public List<BookedAssistant> assistants() {
        return work.assistants().stream()
                .filter(assistant -> !departed.contains(assistant.caster()))
                .toList();
    }

    /** Whom the project books while it runs. */
    public List<CasterId> workers() {
        return Stream.concat(
                        Stream.of(caster),
                        assistants().stream()
                                .filter(assistant -> assistant.mode() == AssistanceMode.FULL_TIME)
                                .map(BookedAssistant::caster))
                .toList();
    }

    public Project with(Work changed) {
        return new Project(id, caster, changed, rules, begun, progress, departed);
    }

    Project with(Progress changed) {
        return new Project(id, caster, work, rules, begun, changed, departed);
    }

    Project without(CasterId assistant) {
        return new Project(id, caster, work, rules, begun, progress, Lists.plus(departed, assistant));
    }

    public static Set<CasterId> ownerOf(Campaign campaign, ProjectId id) {
        return ALL.find(campaign, id).map(Project::caster).stream().collect(toSet());
    }
}
