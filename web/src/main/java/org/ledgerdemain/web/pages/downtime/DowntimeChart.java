package org.ledgerdemain.web.pages.downtime;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.WorkLog;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.query.QueryContext;

/** Nine weeks of downtime, a row for each caster. Places across are percentages of the width. */
public record DowntimeChart(int firstDay, GameTime now, List<Lane> lanes) {
    public static final int DAYS = 63;
    private static final int DAYS_BEHIND = 7;

    /** One caster's row. Projects that overlap lie on different tracks. */
    public record Lane(CasterId caster, String name, List<List<Booking>> tracks, List<DueItem> marks) {
        public int projects() {
            return tracks.stream().mapToInt(List::size).sum();
        }
    }

    /** A project from its beginning to its end or, while it is paused, to now. Between its stints it is paused. */
    public record Booking(
            String title,
            ProjectStatus status,
            boolean assisting,
            GameTime from,
            GameTime to,
            List<WorkLog.Stint> stints) {}

    static DowntimeChart of(QueryContext context, @Nullable Integer from, List<DueItem> agenda) {
        GameTime now = context.now();
        int first = Math.max(1, Math.min(Limits.LAST_DAY, requireNonNullElse(from, now.day() - DAYS_BEHIND)));
        List<Project> projects = Project.ALL.all(context.campaign()).stream()
                .filter(project -> project.begun().day() < first + DAYS
                        && end(project, now).day() >= first
                        && context.sees(project.id()))
                .toList();
        List<Lane> lanes = Caster.living(context.campaign())
                .filter(caster -> context.sees(caster.id()))
                .map(caster -> new Lane(
                        caster.id(),
                        caster.name(),
                        tracks(projects.stream()
                                .flatMap(project -> booking(context, project, caster.id()).stream())
                                .toList()),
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

    public String width(GameTime from, GameTime to) {
        return percent(share(to) - share(from));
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

    private static GameTime end(Project project, GameTime now) {
        return project.status() == ProjectStatus.PAUSED ? now : project.endsAt();
    }

    /** An assistant who has left is shown with the stints that they worked. */
    private static Optional<Booking> booking(QueryContext context, Project project, CasterId caster) {
        List<WorkLog.Stint> stints = WorkLog.of(context.campaign(), project.id()).stints().stream()
                .filter(stint -> stint.workers().contains(caster))
                .toList();
        boolean booked = project.workers().contains(caster);
        if (!booked && stints.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Booking(
                context.words(project.work().subject() instanceof SpellId spell ? spell : project.id()),
                project.status(),
                !project.caster().equals(caster),
                project.begun(),
                booked
                        ? end(project, context.now())
                        : stints.get(stints.size() - 1).to(),
                stints));
    }

    /** The bookings are in the order of their beginnings. Each goes on the first track that is free by then. */
    private static List<List<Booking>> tracks(List<Booking> bookings) {
        var tracks = new ArrayList<List<Booking>>();
        for (Booking booking : bookings) {
            tracks.stream()
                    .filter(track -> !track.get(track.size() - 1).to().isAfter(booking.from()))
                    .findFirst()
                    .ifPresentOrElse(track -> track.add(booking), () -> tracks.add(new ArrayList<>(List.of(booking))));
        }
        return tracks;
    }
}
