package org.ledgerdemain.web.pages.desk;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.downtime.ProjectRow;

/** Nine weeks of downtime, a row for each caster. Places are percentages of the width. */
public record DowntimeChart(int firstDay, GameTime now, List<Lane> lanes) {
    public static final int DAYS = 63;
    private static final int DAYS_BEHIND = 7;

    /** One caster's row. */
    public record Lane(CasterId caster, String name, List<Bar> bars, List<DueItem> marks) {}

    /** A project from its beginning to its end or, while it is paused, to now. */
    public record Bar(
            ProjectId project, String title, ProjectStatus status, boolean assisting, GameTime from, GameTime to) {}

    static DowntimeChart of(Reading reading, @Nullable Integer from, List<DueItem> agenda) {
        GameTime now = reading.now();
        int first = Math.max(1, Math.min(Limits.LAST_DAY, requireNonNullElse(from, now.day() - DAYS_BEHIND)));
        List<ProjectRow> projects = reading.rows()
                .all(ProjectRow.SHELF)
                .filter(row -> reading.sees(row.id())
                        && row.begun().day() < first + DAYS
                        && end(row, now).day() >= first)
                .toList();
        List<Lane> lanes = Caster.living(reading.campaign())
                .filter(caster -> reading.sees(caster.id()))
                .map(caster -> new Lane(
                        caster.id(),
                        caster.name(),
                        projects.stream()
                                .filter(row -> books(row, caster.id()))
                                .map(row -> new Bar(
                                        row.id(),
                                        reading.words(row.spell() == null ? row.id() : row.spell()),
                                        row.progress().status(),
                                        !row.caster().equals(caster.id()),
                                        row.begun(),
                                        end(row, now)))
                                .toList(),
                        agenda.stream()
                                .filter(due -> due.party().equals(caster.id().asParty())
                                        && due.day() >= first
                                        && due.day() < first + DAYS)
                                .toList()))
                .toList();
        return new DowntimeChart(first, now, lanes);
    }

    public List<Integer> weeks() {
        return IntStream.iterate(firstDay, day -> day < firstDay + DAYS, day -> day + 7)
                .boxed()
                .toList();
    }

    public String x(GameTime time) {
        return percent(share(time));
    }

    public String width(Bar bar) {
        return percent(Math.max(0.005, share(bar.to()) - share(bar.from())));
    }

    public boolean showsToday() {
        return now.day() >= firstDay && now.day() < firstDay + DAYS;
    }

    private double share(GameTime time) {
        return Math.max(0, Math.min(1, (time.day() - firstDay + (double) time.hour() / Hours.IN_A_DAY) / DAYS));
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", share * 100);
    }

    private static GameTime end(ProjectRow row, GameTime now) {
        return row.progress().status() == ProjectStatus.PAUSED ? now : row.ends();
    }

    private static boolean books(ProjectRow row, CasterId caster) {
        return row.caster().equals(caster)
                || (!row.departed().contains(caster)
                        && row.assistants().stream()
                                .anyMatch(it -> it.caster().equals(caster)
                                        && it.mode() == BookedAssistant.AssistanceMode.FULL_TIME));
    }
}
