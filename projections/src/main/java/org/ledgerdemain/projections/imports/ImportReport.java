package org.ledgerdemain.projections.imports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.imports.ImportResult;
import org.ledgerdemain.application.imports.reading.LeftOut;
import org.ledgerdemain.application.imports.reading.ParsedFile;
import org.ledgerdemain.application.imports.reading.Question;
import org.ledgerdemain.application.imports.reading.TableMapping;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.entries.EntryView;

/**
 * What came of a file, or would.
 *
 * @param message the same for people
 * @param questions all that the file raises; one with no answer holds the import up
 * @param tables what each column of each table was taken for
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
        List<TableMapping> tables,
        @Nullable PreviewView preview,
        @Nullable EntryView entry) {
    /** How far an import has come. Only the last records anything. */
    public enum ImportStatus {
        NEEDS_ANSWERS,
        NOTHING_NEW,
        READY,
        RECORDED
    }

    public static ImportReport of(ImportResult result) {
        ParsedFile parsed = result.parsed();
        PreviewView preview = result.dryRun() == null ? null : PreviewView.of(result.dryRun());
        EntryView entry = result.recorded() == null ? null : EntryView.of(result.recorded());
        ImportStatus status = entry != null
                ? ImportStatus.RECORDED
                : preview != null
                        ? ImportStatus.READY
                        : parsed.open().isEmpty() ? ImportStatus.NOTHING_NEW : ImportStatus.NEEDS_ANSWERS;
        String counts = Phrase.of(
                Campaign.UNSTARTED,
                "{} added, {} changed, {} left out.",
                parsed.added().size(),
                parsed.changed().size(),
                parsed.leftOut().size());
        String message =
                switch (status) {
                    case NEEDS_ANSWERS ->
                        parsed.open().stream().map(Question::prompt).collect(joining(" "));
                    case NOTHING_NEW ->
                        "The file has nothing new that this campaign can take, so nothing is recorded: " + counts;
                    case READY -> "Ready to import: " + counts;
                    case RECORDED ->
                        "Imported as entry " + requireNonNull(entry).entry() + ": " + counts;
                };
        return new ImportReport(
                status,
                message,
                parsed.added(),
                parsed.changed(),
                parsed.leftOut(),
                parsed.questions(),
                parsed.tables(),
                preview,
                entry);
    }
}
