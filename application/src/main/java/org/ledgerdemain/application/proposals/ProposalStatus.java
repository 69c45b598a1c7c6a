package org.ledgerdemain.application.proposals;

/** A proposal waits, and is then settled once. */
public enum ProposalStatus {
    WAITING,
    APPROVED,
    DECLINED,
    WITHDRAWN
}
