package org.ledgerdemain.domain.clock;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.money.Debt;

/** What comes due, soonest first. Rolls that wait and debts that are overdue stay on it. */
public final class Agenda {

    /** What sort of thing comes due. */
    public enum DueKind {
        ROLL,
        WORK,
        DEBT
    }

    /** One thing that comes due: a project or a debt, and whose it is. */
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
        return Stream.concat(projects, debts)
                .sorted(Comparator.comparing(Due::at))
                .toList();
    }
}
