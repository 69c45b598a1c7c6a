package org.ledgerdemain.domain.subscribers;

/**
 * A projection as an Axon user writes one, with {@code @EventHandler} methods and a {@code @ResetHandler}. The ledger makes an
 * instance for each campaign, and calls it from one thread at a time.
 */
public non-sealed interface AnnotatedProjection extends CustomProjection {
    /** What a reader gets, as JSON: any tree of records, lists, maps and values. */
    Object result();
}
