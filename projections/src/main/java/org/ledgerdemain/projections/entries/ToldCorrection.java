package org.ledgerdemain.projections.entries;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.story.Telling;

/**
 * The words for what an undo or a correction did to other entries. Of a long train of knock-ons, only the first are told.
 *
 * @param untold how many amendments are left out
 * @param ofUntold the visibility of all of those together
 */
public record ToldCorrection(List<ToldAmendment> amendments, int untold, Visibility ofUntold) {
    /** One entry on both sides of a correction. */
    public record ToldAmendment(int entry, List<ToldStep> was, List<ToldStep> now) {}

    /** The knock-ons are told as far as their events, old and new, stay within the limit. */
    static ToldCorrection of(Game game, Timeline timeline, int number, int mostEvents) {
        var told = new ArrayList<Amendment>();
        var rest = new ArrayList<Amendment>();
        long events = 0;
        for (Amendment amendment :
                timeline.chronicle().entry(number).correction().orElseThrow().amendments()) {
            events += amendment.retracted().size()
                    + amendment.asserted().stream()
                            .mapToInt(step -> step.events().size())
                            .sum();
            (amendment.knockOn() && events > mostEvents ? rest : told).add(amendment);
        }
        Visibility ofRest = rest.isEmpty()
                ? Visibility.OPEN
                : Stream.of(number - 1, number)
                        .flatMap(entry -> beatsOf(timeline.asRecordedAt(entry), rest))
                        .map(Telling::ofAll)
                        .reduce(Visibility.OPEN, Visibility::and);
        return new ToldCorrection(tell(game, timeline, number, told), rest.size(), ofRest);
    }

    public static List<ToldAmendment> tell(Game game, Timeline timeline, int number, List<Amendment> amendments) {
        Map<Integer, List<ToldStep>> was = byEntry(game, timeline.asRecordedAt(number - 1), amendments);
        Map<Integer, List<ToldStep>> now = byEntry(game, timeline.asRecordedAt(number), amendments);
        return amendments.stream()
                .map(it -> new ToldAmendment(
                        it.entry(), was.getOrDefault(it.entry(), List.of()), now.getOrDefault(it.entry(), List.of())))
                .toList();
    }

    /** Those amendments of the event that are told here, in the same order. */
    List<Amendment> toldOf(HistoryCorrected event) {
        Set<Integer> entries = amendments.stream().map(ToldAmendment::entry).collect(toSet());
        return event.amendments().stream()
                .filter(it -> entries.contains(it.entry()))
                .toList();
    }

    Stream<ToldStep> everyStep() {
        return Stream.concat(
                amendments.stream().flatMap(it -> Stream.concat(it.was().stream(), it.now().stream())),
                Stream.of(new ToldStep(ofUntold, List.of())).filter(any -> untold > 0));
    }

    private static Map<Integer, List<ToldStep>> byEntry(Game game, Timeline then, List<Amendment> amendments) {
        return beatsOf(then, amendments)
                .collect(groupingBy(
                        beat -> beat.entry().number(),
                        Collectors.flatMapping(
                                beat -> ToldStep.of(game, List.of(beat)).stream(), Collectors.toList())));
    }

    /** An insertion amends itself, and was not there before. */
    private static Stream<Beat> beatsOf(Timeline then, List<Amendment> amendments) {
        return then.beatsOfAll(amendments.stream()
                .map(Amendment::entry)
                .filter(then.chronicle()::has)
                .collect(toSet()));
    }
}
