package org.ledgerdemain.projections.files;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.imports.Intake;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Desk;

/**
 * The one way in for every kind of file. A file becomes one ordinary command, so it applies whole or not at all, and can be undone.
 * A file with mistakes, or an answer that will not do, throws a {@link RefusedException} or an {@link InvalidField}.
 */
public record ImportDesk(Desk desk) {
    private static final int ATTEMPTS = 5;

    /** Records nothing. */
    public ImportReport preview(Upload upload, byte[] file) {
        Timeline timeline = stream(upload).timeline();
        Intake intake = read(upload, file, timeline);
        return ImportReport.of(
                intake,
                submission(upload, intake, null, upload.expectedEntry())
                        .map(desk::preview)
                        .orElse(null),
                null);
    }

    public ImportReport apply(Upload upload, byte[] file) {
        for (int attempt = 1; ; attempt++) {
            try {
                return applyOnce(upload, file);
            } catch (RefusedException refused) {
                if (refused.refusal().type().kind() != RefusalType.Kind.STALE
                        || upload.expectedEntry() != null
                        || attempt == ATTEMPTS) {
                    throw refused;
                }
            }
        }
    }

    /** The command holds only for the campaign that the file was read against, so no entry may come in between. */
    private ImportReport applyOnce(Upload upload, byte[] file) {
        CampaignStream stream = stream(upload);
        Idempotency retry = upload.idempotencyKey() == null
                ? null
                : Idempotency.of(
                        upload.idempotencyKey(),
                        desk.ledger().json().wire().valueToTree(List.of(upload.kind(), upload.answers(), file)));
        // A retry is read against the campaign as the first try found it, or it would report nothing new.
        Timeline timeline = stream.answerTo(upload.author(), retry)
                .map(entry -> stream.timeline().asRecordedAt(entry - 1))
                .orElse(stream.timeline());
        Intake intake = read(upload, file, timeline);
        return ImportReport.of(
                intake,
                null,
                submission(upload, intake, retry, requireNonNullElse(upload.expectedEntry(), timeline.size()))
                        .map(desk::submit)
                        .orElse(null));
    }

    /** What a reader leaves out tells of the whole campaign, its secrets included. */
    private CampaignStream stream(Upload upload) {
        if (!upload.author().isGm()) {
            throw Refusal.NOT_ALLOWED
                    .because("Only a GM imports a file. Ask the GM.")
                    .raise();
        }
        return desk.ledger().streams().get(upload.campaign());
    }

    private Intake read(Upload upload, byte[] file, Timeline timeline) {
        return upload.kind().read(file, upload.answers(), desk.ledger().games().of(timeline.today()), timeline.today());
    }

    private static Optional<Submission> submission(
            Upload upload, Intake intake, @Nullable Idempotency retry, @Nullable Integer expectedEntry) {
        return Optional.ofNullable(intake.command())
                .map(command -> new Submission(
                        upload.campaign(), upload.author(), Instruction.of(command), retry, expectedEntry));
    }
}
