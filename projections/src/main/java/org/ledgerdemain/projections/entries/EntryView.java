package org.ledgerdemain.projections.entries;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step.OverriddenRule;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.secrecy.Secrecy;

/**
 * An entry as an audience sees it. As corrected, a restated entry shows what it now stands for, and a struck one what it
 * last stood for. As recorded, each shows what it was.
 *
 * @param summary one sentence for each command
 * @param details a sentence for each thing that happened, where the summary stands for several
 * @param hash the chain hash of the entry as it was recorded; a preview has none
 * @param steps each command, where the entry now stands for several or is an insertion
 * @param recorded what the entry was, where it shows something else
 * @param correctedBy the undos and corrections that have touched it
 * @param amendments what an undo or a correction did
 * @param abridged true where the correction is so long that its amendments and its event hold only the first knock-ons
 * @param secrecy how much of what is shown is kept from the rest of the table, if any is
 * @param reaction set where a subscriber sent or proposed the command
 */
public record EntryView(
        int entry,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer session,
        int day,
        int hour,
        int minute,
        Instant recordedAt,
        String by,
        EntryStatus status,
        Instruction command,
        List<Event> events,
        String summary,
        @Nullable List<String> details,
        String hash,
        List<OverriddenRule> overrides,
        @Nullable List<StepView> steps,
        @Nullable List<StepView> recorded,
        List<Integer> correctedBy,
        @Nullable List<AmendmentView> amendments,
        @Nullable Boolean abridged,
        @Nullable Secrecy secrecy,
        Author.@Nullable Reaction reaction) {
    /** An entry of the corrected timeline, straight from it. Nothing, if it is wholly hidden. */
    public static Optional<EntryView> of(Game game, Timeline timeline, int entry, Audience audience) {
        return new EntryViews(timeline.chronicle(), History.CORRECTED, audience)
                .of(JournalRow.of(game, timeline, entry));
    }

    /** The reply to a command. It comes straight from the timeline, so no read model can hold it up. */
    public static EntryView of(Recorded recorded) {
        return ofNewest(recorded.game(), recorded.then());
    }

    /** As its author sees it, who sees at least that it was made. */
    public static EntryView ofNewest(Game game, Timeline timeline) {
        return of(game, timeline, timeline.size(), Audience.of(timeline.newest().by(), timeline))
                .orElseGet(() -> withheld(timeline.newest()));
    }

    /** No more than that the entry is there. */
    private static EntryView withheld(Entry entry) {
        return new EntryView(
                entry.number(),
                entry.session(),
                entry.time().day(),
                entry.time().hour(),
                entry.time().minuteOfHour(),
                entry.recordedAt(),
                entry.by().name(),
                EntryStatus.STANDING,
                StepView.WITHHELD,
                List.of(),
                "",
                null,
                entry.hash(),
                List.of(),
                null,
                null,
                List.of(),
                null,
                null,
                null,
                null);
    }

    public GameTime time() {
        return new GameTime(day, hour, minute);
    }

    public EntryView withEvents(List<Event> shown) {
        return with(shown, summary);
    }

    public EntryView saying(String words) {
        return with(events, words);
    }

    /** Whether it is a correction of which a later one has changed some part. */
    public boolean isSuperseded() {
        return Lists.orNone(amendments).stream().anyMatch(AmendmentView::superseded);
    }

    /** The commands of the game that it shows, however many. */
    public List<StepView> gameSteps() {
        return steps != null
                ? steps
                : amendments != null ? List.of() : List.of(new StepView(command, events, overrides, summary, details));
    }

    /** Its own note, and those of the commands that it stands for. */
    public List<String> notes() {
        return Stream.concat(Stream.of(command), gameSteps().stream().map(StepView::command))
                .flatMap(it -> Stream.ofNullable(it.note()))
                .distinct()
                .toList();
    }

    private EntryView with(List<Event> shown, String words) {
        return new EntryView(
                entry,
                session,
                day,
                hour,
                minute,
                recordedAt,
                by,
                status,
                command,
                shown,
                words,
                details,
                hash,
                overrides,
                steps,
                recorded,
                correctedBy,
                amendments,
                abridged,
                secrecy,
                reaction);
    }
}
