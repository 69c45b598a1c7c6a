package org.ledgerdemain.projections.entries;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;

/** An undo or a correction as an event for an audience that may not see all of it. */
public final class Corrections {
    private Corrections() {}

    /** The undos and corrections that have touched an entry, oldest first, but for those that are secret from the audience. */
    public static List<Integer> toldOf(int entry, Chronicle chronicle, Audience audience) {
        return chronicle.correctionsOf(entry).stream()
                .filter(by -> audience.isTold(chronicle.entry(by)))
                .toList();
    }

    /** Whether the correction changed the entry by the GM's own hand, and not only through the rules. */
    static boolean byHand(Entry correction, int entry) {
        return correction.correction().orElseThrow().amendments().stream()
                .anyMatch(it -> it.entry() == entry && !it.knockOn());
    }

    /**
     * Leaves out each hidden event, withholds each command with a hidden part, and drops the amendments of which nothing is left.
     *
     * @param then the timeline whose newest entry is the correction
     * @param row with every amendment told
     */
    public static HistoryCorrected cutDown(Timeline then, JournalRow row, Audience audience) {
        HistoryCorrected whole = then.newest().correction().orElseThrow();
        Chronicle before = then.chronicle().upTo(then.size() - 1);
        List<ToldCorrection.ToldAmendment> told =
                requireNonNull(row.correction()).amendments();
        List<HistoryCorrected.Amendment> seen = IntStream.range(0, told.size())
                .mapToObj(i -> cutDown(whole.amendments().get(i), told.get(i), before, audience))
                .filter(amendment -> !amendment.retracted().isEmpty()
                        || !amendment.asserted().isEmpty())
                .toList();
        return new HistoryCorrected(whole.insertedAfter(), whole.reverses(), seen);
    }

    private static HistoryCorrected.Amendment cutDown(
            HistoryCorrected.Amendment whole, ToldCorrection.ToldAmendment told, Chronicle before, Audience audience) {
        List<Step> former = before.has(whole.entry()) ? before.stepsOf(whole.entry()) : List.of();
        return new HistoryCorrected.Amendment(
                whole.entry(),
                whole.knockOn(),
                StepView.of(former, told.was(), audience).stream()
                        .flatMap(step -> step.events().stream())
                        .toList(),
                StepView.of(whole.asserted(), told.now(), audience).stream()
                        .map(StepView::asStep)
                        .toList());
    }
}
