package org.ledgerdemain.application.json;

/** Stored data that this version cannot read: it is damaged, or a newer version wrote it. */
public final class UnreadableData extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnreadableData(String problem) {
        super(problem);
    }

    public UnreadableData(String problem, Throwable cause) {
        super(problem, cause);
    }
}
