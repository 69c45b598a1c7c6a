package org.ledgerdemain.application.chain;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Step.Waiver;

/** Closes an entry in the event store. The events since the last of these are the entry's own. */
@Named("EntryRecorded")
public record EntryRecorded(
        int entry,
        Instant recordedAt,
        Author by,
        @Nullable Integer session,
        GameTime time,
        Instruction command,
        List<Waiver> waived,
        @Nullable Idempotency idempotency,
        String salt,
        String contentHash,
        String hash) {
    /** Salts and hashes a drafted entry, as the next after this chain hash. */
    public static EntryRecorded seal(Json json, Entry draft, @Nullable Idempotency idempotency, String previousHash) {
        var unsealed = new EntryRecorded(
                draft.number(),
                draft.recordedAt(),
                draft.by(),
                draft.session(),
                draft.time(),
                draft.step().command(),
                draft.step().waived(),
                idempotency,
                Hashes.newSalt(),
                "",
                "");
        String content = StoredEntry.of(
                        json.stored().valueToTree(unsealed),
                        draft.step().events().stream().map(json::asStored).toList())
                .computeContentHash();
        return new EntryRecorded(
                unsealed.entry,
                unsealed.recordedAt,
                unsealed.by,
                unsealed.session,
                unsealed.time,
                unsealed.command,
                unsealed.waived,
                idempotency,
                unsealed.salt,
                content,
                Hashes.chain(previousHash, content));
    }

    public Entry closing(List<Event> events) {
        return new Entry(
                entry,
                recordedAt,
                by,
                session,
                time,
                new Step(command, List.copyOf(events), List.copyOf(waived)),
                hash);
    }
}
