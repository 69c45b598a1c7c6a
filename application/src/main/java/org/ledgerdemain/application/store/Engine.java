package org.ledgerdemain.application.store;

import java.util.function.Supplier;
import javax.sql.DataSource;

/** All that differs between the databases. */
sealed interface Engine extends AutoCloseable permits H2, Postgres {
    DataSource connections();

    /** The SQL type of a payload. */
    String bytesType();

    /** SQL that says whether every write would be refused. */
    String readOnlyQuery();

    /** Returns once everything that was committed before the call is on disk. */
    void flush();

    /** Goes up whenever commits that were not flushed may have been lost. */
    int openings();

    /** Keeps other processes out of whatever has this name, for the length of the work. */
    <T> T exclusively(String name, Supplier<T> work);

    Peers peers();

    @Override
    void close();
}
