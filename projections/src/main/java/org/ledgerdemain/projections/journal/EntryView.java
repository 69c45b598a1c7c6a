package org.ledgerdemain.projections.journal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step.OverriddenRule;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.secrecy.Audience;
import org.ledgerdemain.projections.secrecy.Guard;

/**
 * An entry as an audience sees it. As corrected, a restated entry shows what it now stands for, and a struck one what it
 * was. As recorded, each shows what it was.
 *
 * @param hash the chain hash of the entry as it was recorded; a preview has none
 * @param steps each command, where the entry now stands for several or is an insertion
 * @param recorded what a restated entry was
 * @param correctedBy the undos and corrections that have touched it
 * @param amendments what an undo or a correction did
 */
public record EntryView(
        int entry,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer session,
        int day,
        int hour,
        Instant recordedAt,
        String by,
        EntryStatus status,
        Instruction command,
        List<Event> events,
        String summary,
        String hash,
        List<OverriddenRule> overrides,
        @Nullable List<StepView> steps,
        @Nullable List<StepView> recorded,
        List<Integer> correctedBy,
        @Nullable List<AmendmentView> amendments) {

    /** An entry of the corrected timeline, straight from it. Nothing, if it is wholly hidden. */
    public static Optional<EntryView> of(Game game, Timeline timeline, int entry, Audience audience) {
        return of(JournalRow.of(game, timeline, entry), timeline.chronicle(), History.CORRECTED, audience);
    }

    /** No more than that the entry is there. */
    public static EntryView withheld(Entry entry) {
        return new EntryView(
                entry.number(),
                entry.session(),
                entry.time().day(),
                entry.time().hour(),
                entry.recordedAt(),
                entry.by().name(),
                EntryStatus.STANDING,
                StepView.WITHHELD,
                List.of(),
                "",
                entry.hash(),
                List.of(),
                null,
                null,
                List.of(),
                null);
    }

    /** Whether nothing of the entry, as it was recorded, is kept from the audience. */
    static boolean isWhollyOpen(JournalRow row, Entry entry, Audience audience) {
        return audience.passes(row.asRecorded(entry)
                .everyStep()
                .map(ToldStep::guard)
                .reduce(Guard.of(entry, entry.step().command()), Guard::and));
    }

    public static Optional<EntryView> of(
            JournalRow corrected, Chronicle chronicle, History history, Audience audience) {
        int number = corrected.entry();
        Entry entry = chronicle.entry(number);
        JournalRow row = history == History.RECORDED ? corrected.asRecorded(entry) : corrected;
        List<StepView> standing = StepView.of(
                history == History.RECORDED ? chronicle.recordedSteps(number) : chronicle.stepsOf(number),
                row.steps(),
                audience);
        List<StepView> former = row.recorded() == null
                ? List.of()
                : StepView.of(chronicle.recordedSteps(number), row.recorded(), audience);
        List<StepView> shown = row.steps().isEmpty() ? former : standing;
        List<AmendmentView> amendments = row.amendments() == null ? null : AmendmentView.of(row.amendments(), audience);
        Optional<StepView> face = amendments == null ? together(shown) : correction(entry, row, amendments, audience);
        return face.map(it -> new EntryView(
                number,
                row.session(),
                row.time().day(),
                row.time().hour(),
                entry.recordedAt(),
                entry.by().name(),
                chronicle.statusOf(number),
                it.command(),
                it.events(),
                it.summary(),
                entry.hash(),
                it.overrides(),
                shown.size() > 1 || (amendments != null && !shown.isEmpty()) ? shown : null,
                standing.isEmpty() || former.isEmpty() ? null : former,
                chronicle.correctionsOf(number),
                amendments));
    }

    public EntryView withEvents(List<Event> shown) {
        return new EntryView(
                entry,
                session,
                day,
                hour,
                recordedAt,
                by,
                status,
                command,
                shown,
                summary,
                hash,
                overrides,
                steps,
                recorded,
                correctedBy,
                amendments);
    }

    public EntryView saying(String words) {
        return new EntryView(
                entry,
                session,
                day,
                hour,
                recordedAt,
                by,
                status,
                command,
                events,
                words,
                hash,
                overrides,
                steps,
                recorded,
                correctedBy,
                amendments);
    }

    /** The commands of the game that it shows, however many. */
    public List<StepView> gameSteps() {
        return steps != null
                ? steps
                : amendments != null ? List.of() : List.of(new StepView(command, events, overrides, summary));
    }

    private static Optional<StepView> together(List<StepView> steps) {
        return steps.stream()
                .findFirst()
                .map(first -> new StepView(
                        first.command(),
                        steps.stream().flatMap(step -> step.events().stream()).toList(),
                        steps.stream()
                                .flatMap(step -> step.overrides().stream())
                                .toList(),
                        steps.stream().map(StepView::summary).collect(joining(" "))));
    }

    private static Optional<StepView> correction(
            Entry entry, JournalRow row, List<AmendmentView> amendments, Audience audience) {
        if (isWhollyOpen(row, entry, audience)) {
            return Optional.of(new StepView(
                    entry.step().command(),
                    entry.step().events(),
                    List.of(),
                    AmendmentView.summary(entry, amendments, true)));
        }
        boolean anySeen = audience.passes(Guard.of(entry, entry.step().command()))
                && amendments.stream().anyMatch(it -> !it.knockOn());
        return anySeen
                ? Optional.of(new StepView(
                        StepView.WITHHELD, List.of(), List.of(), AmendmentView.summary(entry, amendments, false)))
                : Optional.empty();
    }
}
