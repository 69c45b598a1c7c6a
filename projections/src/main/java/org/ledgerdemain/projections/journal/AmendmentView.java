package org.ledgerdemain.projections.journal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.InsertEntry;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.projections.journal.JournalRow.ToldAmendment;
import org.ledgerdemain.projections.secrecy.Audience;

/**
 * What a correction did to one entry.
 *
 * @param knockOn whether the rules brought this about, and not the GM's own hand
 * @param was empty if the entry stood for nothing before
 * @param now empty if it is struck
 */
public record AmendmentView(int entry, EntryStatus status, boolean knockOn, String was, String now) {
    static List<AmendmentView> of(List<ToldAmendment> amendments, Audience audience) {
        return amendments.stream()
                .map(it -> new AmendmentView(
                        it.entry(),
                        it.now().isEmpty()
                                ? EntryStatus.STRUCK
                                : it.was().isEmpty() ? EntryStatus.STANDING : EntryStatus.RESTATED,
                        it.knockOn(),
                        ToldStep.summary(it.was(), audience),
                        ToldStep.summary(it.now(), audience)))
                .filter(it -> !it.was().isEmpty() || !it.now().isEmpty())
                .toList();
    }

    /** The summary of the undo or correction that made these amendments. */
    static String summary(Entry correction, List<AmendmentView> amendments, boolean withReason) {
        if (correction.command() instanceof Undo) {
            int target = correction.correction().map(HistoryCorrected::reverses).orElseThrow();
            return "Entry " + target + " is undone"
                    + amendments.stream()
                            .filter(it -> it.entry() == target)
                            .findFirst()
                            .map(it -> ": " + it.was())
                            .orElse(".");
        }
        String reason = correction.command() instanceof CorrectEntry correct
                ? correct.reason()
                : ((InsertEntry) correction.command()).reason();
        long knockOns = amendments.stream().filter(AmendmentView::knockOn).count();
        return Stream.of(
                        amendments.stream().filter(it -> !it.knockOn()).map(it -> it.sentence(correction)),
                        Stream.of(Phrase.number(knockOns)
                                        + (knockOns == 1 ? " later entry changes" : " later entries change")
                                        + " with it.")
                                .filter(any -> knockOns > 0),
                        Stream.of("Reason: " + reason).filter(any -> withReason))
                .flatMap(Function.identity())
                .collect(joining(" "));
    }

    private String sentence(Entry correction) {
        if (entry == correction.number()) {
            return "Put in after entry " + ((InsertEntry) correction.command()).after() + ": " + now;
        }
        return switch (status) {
            case STRUCK -> "Entry " + entry + " is struck: " + was;
            case STANDING -> "Entry " + entry + " comes back: " + now;
            case RESTATED ->
                "Entry " + entry + (now.isEmpty() ? " is replaced by something secret." : " now reads: " + now);
        };
    }
}
