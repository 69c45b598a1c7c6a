package org.ledgerdemain.application.reactions;

import java.util.List;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Role;

/** An entry that one reactor may answer. */
public record Trigger(CampaignId campaign, String reactor, Entry entry) {
    public Author.Reaction reaction() {
        Author.Reaction earlier = entry.by().reaction();
        return new Author.Reaction(reactor, entry.number(), earlier == null ? 1 : earlier.depth() + 1);
    }

    /** No key's id has a colon. */
    Author author() {
        return new Author("subscriber:" + reactor, reactor, Role.GM, List.of(), reaction(), null);
    }

    /** It is the same whatever the answer is, so that a second and different one is taken for a retry. */
    Idempotency once() {
        return new Idempotency("reaction-" + entry.hash(), entry.hash());
    }
}
