package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkLog;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.Totalled;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Figure;

/** The projects of the campaign or of one caster, oldest first. A caster's include those that they assist. */
public record Downtime(@Nullable String caster, Paging paging)
        implements View<Totalled<Downtime.ProjectView, Downtime.DowntimeTotals>> {
    /**
     * A project with its receipt and its history.
     *
     * @param assisting whether the caster whose list this is only helps with it
     * @param cost the price without fees
     * @param ends when the work ends or ended; a paused project has no such time
     * @param modifier of the roll: a bonus to a d20, or the chance on a d100
     * @param carriedOver C12: the work that was done before the caster joined
     */
    public record ProjectView(
            ProjectId id,
            String kind,
            String title,
            CasterId caster,
            boolean assisting,
            @Nullable SpellId spell,
            ProjectStatus status,
            Hours hours,
            Hours hoursLeft,
            Coins cost,
            long fees,
            @Nullable Integer modifier,
            GameTime begun,
            @Nullable GameTime ends,
            List<AssistantView> assistants,
            ReceiptView receipt,
            List<Line> history,
            List<Stint> stints,
            Hours carriedOver) {}

    /** Work without a pause. That of a running project lasts to the time when it will end. */
    public record Stint(GameTime from, GameTime to) {}

    /** An assistant, and whether the project has gone on without them. */
    public record AssistantView(
            CasterId caster,
            String name,
            AssistanceMode mode,
            int bonus,
            Coins fee,
            FeePayment payment,
            boolean left) {}

    /** Over all pages, of a caster's own projects. G11: the attempts are what failures have left for spells not yet known. */
    public record DowntimeTotals(int projects, long hoursWorked, long cost, long fees, List<AttemptsView> attempts) {}

    /** The failed attempts at one spell. */
    public record AttemptsView(SpellId spell, String name, int failures, int bonus, boolean barred) {}

    @Override
    public Totalled<ProjectView, DowntimeTotals> read(Reading reading) {
        CasterId whose = caster == null ? null : reading.caster(caster);
        List<Row<ProjectRow>> rows = reading.rows()
                .after(ProjectRow.SHELF, 0)
                .filter(row -> reading.sees(row.body().id())
                        && (whose == null
                                || whose.equals(row.body().caster())
                                || row.body().isAssistedBy(whose)))
                .toList();
        List<ProjectRow> own = rows.stream()
                .map(Row::body)
                .filter(row -> whose == null || whose.equals(row.caster()))
                .toList();
        var totals = new DowntimeTotals(
                own.size(),
                own.stream()
                        .mapToLong(row -> row.hoursDone(reading.now()).value())
                        .sum(),
                own.stream().mapToLong(row -> row.receipt().cost().value()).sum(),
                own.stream().mapToLong(ProjectRow::fees).sum(),
                whose == null ? List.of() : attempts(reading.seen(), whose));
        return new Totalled<>(paging.of(rows.stream(), row -> view(reading, row, whose)), totals);
    }

    public static List<AttemptsView> attempts(SeenCampaign seen, CasterId caster) {
        return Attempts.of(seen.campaign(), caster).stream()
                .filter(it -> seen.knowsOf(it.spell()) && !Knowledge.knows(seen.campaign(), caster, it.spell()))
                .filter(it -> !isTriedOnlyInSecret(seen, caster, it.spell()))
                .map(it -> new AttemptsView(
                        it.spell(), it.spell().inWords(seen.campaign()), it.failures(), it.bonus(), it.barred()))
                .toList();
    }

    private static boolean isTriedOnlyInSecret(SeenCampaign seen, CasterId caster, SpellId spell) {
        if (seen.audience().reader().isGm()) {
            return false;
        }
        List<Project> tried = Project.ALL.all(seen.campaign()).stream()
                .filter(it -> it.caster().equals(caster)
                        && it.work().kind().needsRoll()
                        && it.work().subject().equals(spell))
                .toList();
        return !tried.isEmpty() && tried.stream().map(Project::id).noneMatch(seen::sees);
    }

    public static ProjectView view(Reading reading, ProjectRow row, @Nullable CasterId whose) {
        // An assistant knows the work and its price, but not what makes up a hidden NPC's roll.
        boolean ownerSeen = reading.sees(row.caster());
        Receipt receipt = ReceiptView.asSeen(
                reading.seen(),
                ownerSeen
                        ? row.receipt()
                        : new Receipt(row.receipt().price(), row.receipt().time(), List.of()));
        ProjectStatus status = row.progress().status();
        WorkLog log = WorkLog.of(reading.campaign(), row.id());
        List<AssistantView> assistants = row.assistants().stream()
                .filter(it -> reading.seen().knowsOf(it.caster()))
                .map(it -> new AssistantView(
                        it.caster(),
                        reading.words(it.caster()),
                        it.mode(),
                        it.bonus(),
                        it.fee(),
                        it.payment(),
                        row.departed().contains(it.caster())))
                .toList();
        return new ProjectView(
                row.id(),
                row.kind(),
                reading.words(row.id()),
                row.caster(),
                whose != null && !whose.equals(row.caster()),
                row.spell(),
                status,
                receipt.hours(),
                row.progress().leftAt(reading.now()),
                receipt.cost(),
                row.fees(),
                ownerSeen && row.kind().equals(Research.KIND.name()) ? receipt.modifier() : null,
                row.begun(),
                status == ProjectStatus.PAUSED ? null : row.ends(),
                assistants,
                ReceiptView.of(reading.campaign(), receipt),
                LineRow.history(reading, Figure.of(row.id())),
                log.stints().stream()
                        .map(stint -> new Stint(stint.from(), stint.to()))
                        .toList(),
                log.carriedOver());
    }
}
