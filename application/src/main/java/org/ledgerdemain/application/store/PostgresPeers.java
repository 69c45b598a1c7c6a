package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * News goes by LISTEN and NOTIFY. The process that leads is the one whose listening connection holds an advisory lock,
 * which PostgreSQL frees when that connection ends. It ends one that has stopped asking, which also covers a frozen
 * process and a proxy that answers TCP's probes for a machine that is gone.
 */
final class PostgresPeers implements Peers, AutoCloseable {
    private static final Duration GLANCE = Duration.ofMillis(500);
    private static final Duration SILENCE = Duration.ofSeconds(Limits.TAKEOVER_SECONDS);

    /** How long one answer lets the leader begin work. A delivery that it then begins is over before another can lead. */
    private static final Duration LEASE = SILENCE.minusSeconds(Limits.DELIVERY_SECONDS);

    private record Listener(Consumer<String> onNews, Runnable onAnythingNew) {}

    private final DataSource source;
    private final Jdbi pool;
    private final String signature = UUID.randomUUID() + " ";
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile boolean holdsLock;
    private volatile long confirmedAt;
    private volatile boolean closed;

    PostgresPeers(DataSource source, Jdbi pool) {
        this.source = source;
        this.pool = pool;
    }

    @Override
    public void tell(String news) {
        pool.useHandle(sql -> sql.execute("SELECT pg_notify('ledgerdemain', ?)", signature + news));
    }

    @Override
    public void listen(Consumer<String> onNews, Runnable onAnythingNew) {
        listeners.add(new Listener(onNews, onAnythingNew));
        if (!begun.getAndSet(true)) {
            var thread = new Thread(this::keepListening, "peers");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public boolean leads() {
        return holdsLock && !closed && System.nanoTime() - confirmedAt < LEASE.toNanos();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void keepListening() {
        while (!closed) {
            try (Connection connection = source.getConnection();
                    Statement statement = connection.createStatement()) {
                connection.setNetworkTimeout(Runnable::run, Math.toIntExact(SILENCE.toMillis()));
                statement.execute(Postgres.END_IF_VANISHED);
                statement.execute("SET idle_session_timeout = " + SILENCE.toMillis());
                statement.execute("LISTEN ledgerdemain");
                listeners.forEach(listener -> listener.onAnythingNew().run());
                while (!closed) {
                    claimTheLead(statement);
                    hear(connection.unwrap(PGConnection.class).getNotifications(Math.toIntExact(GLANCE.toMillis())));
                }
            } catch (SQLException lost) {
                holdsLock = false;
                LockSupport.parkNanos(GLANCE.toNanos());
            }
        }
    }

    /** The leader asks too, since only a question shows that its connection still stands. */
    private void claimTheLead(Statement statement) throws SQLException {
        long asked = System.nanoTime();
        try (ResultSet answer = statement.executeQuery(
                holdsLock ? "SELECT true" : "SELECT pg_try_advisory_lock(hashtextextended('the lead', 0))")) {
            boolean led = leads();
            confirmedAt = asked;
            holdsLock = answer.next() && answer.getBoolean(1);
            if (leads() && !led) {
                listeners.forEach(listener -> listener.onAnythingNew().run());
            }
        }
    }

    private void hear(PGNotification @Nullable [] notifications) {
        Stream.ofNullable(notifications)
                .flatMap(Arrays::stream)
                .map(PGNotification::getParameter)
                .filter(news -> !news.startsWith(signature))
                .forEach(news ->
                        listeners.forEach(listener -> listener.onNews().accept(news.substring(news.indexOf(' ') + 1))));
    }
}
