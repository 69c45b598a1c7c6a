package org.ledgerdemain.web.pages;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * Of a list that grows for years: all that is still open, and the newest of the rest.
 *
 * @param older how many are left out
 */
public record Recent<T>(List<T> open, List<T> closed, int older) {
    private static final int USUAL = 8;

    /** The things are oldest first. Only those that are shown are made into items. */
    private static <R, T> Recent<T> of(List<R> things, Predicate<R> isOpen, boolean all, Function<R, T> item) {
        List<R> closed = new ArrayList<>(things.stream().filter(isOpen.negate()).toList());
        Collections.reverse(closed);
        List<T> shown =
                closed.stream().limit(all ? Limits.PAGE_SIZE : USUAL).map(item).toList();
        return new Recent<>(
                things.stream().filter(isOpen).limit(Limits.PAGE_SIZE).map(item).toList(),
                shown,
                closed.size() - shown.size());
    }

    public static Recent<Debts.DebtView> debts(QueryContext context, @Nullable CasterId caster, boolean all) {
        List<Debt> debts = Debt.ALL.all(context.campaign()).stream()
                .filter(debt -> context.sees(debt.id())
                        && (caster == null
                                || debt.id().concerns(context.campaign()).anyMatch(caster::equals)))
                .toList();
        return of(debts, debt -> !debt.outstanding().isZero(), all, debt -> Debts.view(context, debt));
    }

    public static Recent<Downtime.ProjectView> projects(QueryContext context, @Nullable CasterId caster, boolean all) {
        List<Project> projects = Project.ALL.all(context.campaign()).stream()
                .filter(project -> Downtime.isListed(context, project, caster))
                .toList();
        return of(
                projects,
                project -> project.status().isOpen(),
                all,
                project -> Downtime.view(context, project, caster));
    }

    public List<T> shown() {
        return Stream.concat(open.stream(), closed.stream()).toList();
    }
}
