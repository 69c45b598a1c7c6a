package org.ledgerdemain.projections.query;

/** A question about a campaign, with an answer of this type. Each is a record, and is answered in the same way for any moment. */
public interface Query<T> {}
