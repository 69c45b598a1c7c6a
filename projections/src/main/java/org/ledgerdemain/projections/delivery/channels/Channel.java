package org.ledgerdemain.projections.delivery.channels;

import java.util.List;
import java.util.function.Supplier;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.subscribers.EventFilter;

/** One way of reaching one subscriber in one campaign. When to send, and what to do on failure, is the engine's concern. */
public interface Channel {
    /**
     * One thing to send. A failure is retried from the message that failed, and not from the first of its entry.
     *
     * @param part from 1, rising within an entry, and the same each time that the entry is packed
     */
    record Message(int part, Supplier<Result> send) {}

    /** None, if the subscriber wants nothing of the entry. */
    List<Message> messagesOf(VisibleEntry visible, EventFilter filter);

    /** Only a webhook or a Discord channel is ever asked to. */
    default Result announce(WaitingProposal waiting) {
        throw new UnsupportedOperationException();
    }

    /** Sends something that is no entry. */
    Result test(CampaignId campaign);
}
