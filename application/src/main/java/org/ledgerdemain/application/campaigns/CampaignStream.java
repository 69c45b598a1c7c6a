package org.ledgerdemain.application.campaigns;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Timeline;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * A campaign's stream, folded as far as it has been read.
 *
 * @param lastSequence Axon's number for the last event that is folded in
 * @param retries the entry that each idempotency key made
 */
public record CampaignStream(CampaignId id, Timeline timeline, long lastSequence, PMap<KeyUse, Answered> retries) {
    /** An idempotency key belongs to one author. */
    public record KeyUse(String author, String key) {}

    /** The entry that a request made, and the hash of that request. */
    public record Answered(int entry, String request) {}

    private static final RefusalType KEY_REUSED = RefusalType.of(
            RefusalType.Kind.IMPOSSIBLE, "idempotency-key-reused", "The key was used for something else");
    private static final RefusalType MOVED_ON =
            RefusalType.of(RefusalType.Kind.STALE, "play-has-moved-on", "Play has moved on");

    static CampaignStream empty(CampaignId id) {
        return new CampaignStream(id, Timeline.EMPTY, -1, HashTreePMap.empty());
    }

    /** Folds in the payloads that follow, which must end with a whole entry. */
    public CampaignStream plus(Iterator<?> payloads) {
        var entries = new ArrayList<Entry>();
        var own = new ArrayList<Event>();
        PMap<KeyUse, Answered> keys = retries;
        long sequence = lastSequence;
        for (; payloads.hasNext(); sequence++) {
            Object payload = payloads.next();
            if (payload instanceof EntryRecorded closing) {
                if (entries.isEmpty() && timeline.size() > 0 && !Hashes.chain(head(), closing.contentHash()).equals(closing.hash())) {
 throw new UnreadableData("entry " + closing.entry() + " does not follow from the one before"); }
entries.add(closing.closing(own));
                own.clear();
                Idempotency retry = closing.idempotency();
                keys = retry == null
                        ? keys
                        : keys.plus(
                                new KeyUse(closing.by().id(), retry.key()),
                                new Answered(closing.entry(), retry.request()));
            } else {
                own.add((Event) payload);
            }
        }
        if (!own.isEmpty()) {
            throw new UnreadableData("its last entry is not closed");
        }
        return entries.isEmpty() ? this : new CampaignStream(id, timeline.plus(entries), sequence, keys);
    }

    public String head() {
        return timeline.size() == 0 ? Hashes.GENESIS : timeline.newest().hash();
    }

    /** The entry that this very request has already made, if it is a retry. */
    Optional<Integer> answerTo(Submission submission) {
        return answerTo(submission.author(), submission.idempotency());
    }

    /** The same, for a request that is not yet a command. */
    public Optional<Integer> answerTo(Author author, @Nullable Idempotency retry) {
        Answered first = retry == null ? null : retries.get(new KeyUse(author.id(), retry.key()));
        if (first != null && !first.request().equals(requireNonNull(retry).request())) {
            throw KEY_REUSED
                    .because(
                            "This Idempotency-Key made entry {}, from another body. Use a new key for a new command.",
                            first.entry())
                    .raise();
        }
        return Optional.ofNullable(first).map(Answered::entry);
    }

    void requireExpected(Submission submission) {
        Integer expected = submission.expectedEntry();
        if (expected != null && expected != timeline.size()) {
            throw MOVED_ON.because(
                            "The newest entry is {}, not {}. Look again, and send it anew if it still holds.",
                            timeline.size(),
                            expected)
                    .raise();
        }
    }
}
