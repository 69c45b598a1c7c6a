package org.ledgerdemain.application.store;

/** The service cannot start, for a reason that one line tells the operator. */
public final class CannotOpen extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CannotOpen(String line) {
        super(line);
    }
}
