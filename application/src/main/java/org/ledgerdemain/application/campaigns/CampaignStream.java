package org.ledgerdemain.application.campaigns;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.memory.Footprint;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Timeline;

/**
 * A campaign's stream, folded as far as it has been read.
 *
 * @param lastSequence Axon's number for the last event that is folded in
 * @param bytes the {@link Footprint} of its entries
 */
public record CampaignStream(
        CampaignId id, Timeline timeline, long lastSequence, IdempotencyKeys idempotencyKeys, long bytes) {
    public static final RefusalType DAY_HAS_PASSED =
            RefusalType.of(RefusalType.Kind.STALE, "day-has-passed", "It is another day now");
    public static final RefusalType MOVED_ON =
            RefusalType.of(RefusalType.Kind.STALE, "play-has-moved-on", "Play has moved on");

    /** Weighs the timeline. */
    public CampaignStream(CampaignId id, Timeline timeline, long lastSequence, IdempotencyKeys idempotencyKeys) {
        this(
                id,
                timeline,
                lastSequence,
                idempotencyKeys,
                timeline.chronicle().entriesAfter(0).mapToLong(Footprint::of).sum());
    }

    static CampaignStream empty(CampaignId id) {
        return new CampaignStream(id, Timeline.EMPTY, -1, IdempotencyKeys.NONE);
    }

    /** Folds in the payloads that follow, which must end with a whole entry. */
    public CampaignStream plus(Iterator<?> payloads) {
        return plus(payloads, more -> {});
    }

    /** The listener hears the bytes of each entry as it is read, and may throw to stop the reading. */
    CampaignStream plus(Iterator<?> payloads, LongConsumer growth) {
        long held = bytes;
        var entries = new ArrayList<Entry>();
        var own = new ArrayList<Event>();
        IdempotencyKeys keys = idempotencyKeys;
        long sequence = lastSequence;
        for (; payloads.hasNext(); sequence++) {
            Object payload = payloads.next();
            if (payload instanceof EntryRecorded closing) {
                if (entries.isEmpty()
                        && timeline.size() > 0
                        && !Hashes.chain(head(), closing.contentHash()).equals(closing.hash())) {
                    throw new UnreadableData("entry " + closing.entry() + " does not follow from the one before");
                }
                Entry entry = closing.closing(own);
                long more = Footprint.of(entry);
                growth.accept(more);
                held += more;
                entries.add(entry);
                own.clear();
                Idempotency retry = closing.idempotency();
                keys = retry == null ? keys : keys.plus(closing.by(), retry, closing.entry());
            } else {
                own.add((Event) payload);
            }
        }
        if (!own.isEmpty()) {
            throw new UnreadableData("its last entry is not closed");
        }
        return entries.isEmpty() ? this : new CampaignStream(id, timeline.plus(entries), sequence, keys, held);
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
        return retry == null ? Optional.empty() : idempotencyKeys.answerTo(author, retry);
    }

    /** What was meant for one game day is not applied to another unasked. */
    private void requireDay(@Nullable Integer expected) {
        Campaign today = timeline.today();
        if (expected != null && expected != GameTime.now(today).day()) {
            throw DAY_HAS_PASSED
                    .because(
                            "This was meant for {}, and it is now {}. It is not recorded. Send it again if it still holds.",
                            GameTime.dawnOf(expected).dateIn(today),
                            GameTime.now(today).dateIn(today))
                    .raise();
        }
    }

    public void requireExpected(Submission submission) {
        requireDay(submission.expectedDay());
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
