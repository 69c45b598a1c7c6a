package org.ledgerdemain.projections;

/** A plugin's own question about a campaign. */
@FunctionalInterface
public interface View<T> {
    T read(Reading reading);
}
