package org.ledgerdemain.application.administration;

/** Shows how far one long job has come. */
public interface Progress extends AutoCloseable {
    void reach(int entry, int entries);

    @Override
    void close();
}
