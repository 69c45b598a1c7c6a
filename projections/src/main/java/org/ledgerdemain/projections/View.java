package org.ledgerdemain.projections;

/** A question about a campaign. Each is a record, and is answered the same way for today and for any other moment. */
@FunctionalInterface
public interface View<T> {
    T read(Reading reading);
}
