package org.ledgerdemain.domain;

/** Carries a {@link Refusal} up to the place that turns it back into a value, so that a rule reads top to bottom. */
public final class RefusedException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final transient Refusal refusal;

    RefusedException(Refusal refusal) {
        super(refusal.detail(), null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
