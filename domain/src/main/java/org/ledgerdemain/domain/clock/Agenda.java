package org.ledgerdemain.domain.clock;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.money.Debt;

/** What comes due, soonest first. Rolls that wait, debts that are overdue and reminders that have come stay on it. */
public final class Agenda {
    /** The party of a reminder that is about no one. Released programs count on every item having one. */
    public static final PartyId NOBODY = new PartyId("0-nobody");

    /** What sort of thing comes due. */
    public enum DueKind {
        ROLL,
        WORK,
        DEBT,
        REMINDER
    }

    /** One thing that comes due: a project, a debt or a reminder, and whose it is. */
    public record Due(GameTime at, DueKind kind, Id id, PartyId party) {}

    private Agenda() {}

    public static List<Due> of(Campaign campaign) {
        Stream<Due> projects = Project.ALL.open(campaign).stream()
                .filter(project -> project.status() != ProjectStatus.PAUSED)
                .map(project -> new Due(
                        project.endsAt(),
                        project.work().kind().needsRoll() ? DueKind.ROLL : DueKind.WORK,
                        project.id(),
                        project.caster().asParty()));
        Stream<Due> debts = Debt.ALL.open(campaign).stream()
                .flatMap(debt -> debt.dueAt().map(at -> new Due(at, DueKind.DEBT, debt.id(), debt.debtor())).stream());
        Stream<Due> reminders = Note.ALL.open(campaign).stream()
                .flatMap(note -> Stream.concat(Stream.ofNullable(note.came()), Stream.ofNullable(note.next()))
                        .map(day -> new Due(
                                GameTime.dawnOf(day),
                                DueKind.REMINDER,
                                note.id(),
                                note.party().orElse(NOBODY))));
        return Stream.of(projects, debts, reminders)
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(Due::at))
                .toList();
    }
}
