package org.ledgerdemain.application.commands;

import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.proposals.Proposal;

/** What came of commands that were not refused. */
public sealed interface SendResult {
    record Entered(Recorded recorded) implements SendResult {}

    record Proposed(Proposal proposal) implements SendResult {}
}
