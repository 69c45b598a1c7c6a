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
import org.ledgerdemain.domain.history.Step.OverriddenRule;

/** Closes an entry in the event store. The events since the last of these are the entry's own. */
@Named("EntryRecorded")
public record EntryRecorded(
        int entry,
        Instant recordedAt,
        Author by,
        @Nullable Integer session,
        GameTime time,
        Instruction command,
        List<OverriddenRule> overrides,
        @Nullable Idempotency idempotency,
        String salt,
        String contentHash,
        String hash) {
    /** Salts and hashes a drafted entry, as the next after this chain hash. One that an export could not carry is refused. */
    public static EntryRecorded hashed(Json json, Entry draft, @Nullable Idempotency idempotency, String previousHash) {
        EntrySize limit = EntrySize.writable(draft.number());
        limit.requireRoomFor(draft.step().events());
        var unhashed = new EntryRecorded(
                draft.number(),
                draft.recordedAt(),
                draft.by(),
                draft.session(),
                draft.time(),
                draft.step().command(),
                draft.step().overrides(),
                idempotency,
                Hashes.newSalt(),
                "",
                "");
        StoredEntry stored = StoredEntry.of(
                json.stored().valueToTree(unhashed),
                draft.step().events().stream().map(json::asStored).toList());
        limit.requireRoomFor(stored);
        String content = stored.computeContentHash();
        return new EntryRecorded(
                unhashed.entry,
                unhashed.recordedAt,
                unhashed.by,
                unhashed.session,
                unhashed.time,
                unhashed.command,
                unhashed.overrides,
                idempotency,
                unhashed.salt,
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
                new Step(command, List.copyOf(events), List.copyOf(overrides)),
                hash);
    }
}
