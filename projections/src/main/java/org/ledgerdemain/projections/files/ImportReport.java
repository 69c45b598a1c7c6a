package org.ledgerdemain.projections.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.imports.Intake;
import org.ledgerdemain.application.imports.LeftOut;
import org.ledgerdemain.application.imports.Question;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.journal.EntryView;

/**
 * What came of a file, or would.
 *
 * @param message the same for people
 * @param questions all that the file raises; one with no answer holds the import up
 * @param preview the entry that would be recorded, when the status is ready
 * @param entry the entry that was recorded
 */
public record ImportReport(
        ImportStatus status,
        String message,
        List<String> added,
        List<String> changed,
        List<LeftOut> leftOut,
        List<Question> questions,
        @Nullable PreviewView preview,
        @Nullable EntryView entry) {
    /** How far an import has come. Only the last records anything. */
    public enum ImportStatus {
        NEEDS_ANSWERS,
        NOTHING_NEW,
        READY,
        RECORDED
    }

    static ImportReport of(Intake intake, @Nullable PreviewView preview, @Nullable EntryView entry) {
        ImportStatus status = entry != null
                ? ImportStatus.RECORDED
                : preview != null
                        ? ImportStatus.READY
                        : intake.open().isEmpty() ? ImportStatus.NOTHING_NEW : ImportStatus.NEEDS_ANSWERS;
        String counts = Phrase.of(
                Campaign.UNSTARTED,
                "{} added, {} changed, {} left out.",
                intake.added().size(),
                intake.changed().size(),
                intake.leftOut().size());
        String message =
                switch (status) {
                    case NEEDS_ANSWERS ->
                        intake.open().stream().map(Question::prompt).collect(joining(" "));
                    case NOTHING_NEW ->
                        "The file has nothing new that this campaign can take, so nothing is recorded: " + counts;
                    case READY -> "Ready to import: " + counts;
                    case RECORDED ->
                        "Imported as entry " + requireNonNull(entry).entry() + ": " + counts;
                };
        return new ImportReport(
                status,
                message,
                intake.added(),
                intake.changed(),
                intake.leftOut(),
                intake.questions(),
                preview,
                entry);
    }
}
