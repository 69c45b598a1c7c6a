package org.ledgerdemain.domain.subscribers;

/** Where a new subscriber begins. */
public enum From {
    START,
    NOW
}
