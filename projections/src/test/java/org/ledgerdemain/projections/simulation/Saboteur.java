package org.ledgerdemain.projections.simulation;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Stands between the product and its JDBC connections, and brings a planned mishap on the next entry that is stored. */
final class Saboteur {
    private interface Call {
        Object proceed() throws Throwable;
    }

    private interface Interceptor {
        Object intercept(String method, String sql, Call call) throws Throwable;
    }

    private final AtomicReference<Mishap> planned = new AtomicReference<>();

    /** Whoever has committed an entry since the plan was made. Subscribers flush too, and theirs are left alone. */
    private volatile Thread committer;

    void plan(Mishap mishap) {
        committer = null;
        planned.set(mishap);
    }

    void standDown() {
        planned.set(null);
    }

    Connection watch(Connection connection) {
        return intercept(Connection.class, connection, new Interceptor() {
            private boolean holdsEntry;

            @Override
            public Object intercept(String method, String sql, Call call) throws Throwable {
                if (method.equals("prepareStatement") && sql.startsWith("INSERT INTO domain_event")) {
                    holdsEntry = true;
                    return watchInsert((PreparedStatement) call.proceed());
                }
                if (holdsEntry && (method.equals("commit") || method.equals("rollback"))) {
                    holdsEntry = false;
                    return method.equals("commit") ? commit(call) : call.proceed();
                }
                return method.equals("createStatement") ? watchFlush((Statement) call.proceed()) : call.proceed();
            }
        });
    }

    private Object commit(Call call) throws Throwable {
        strike(Mishap.REFUSED_COMMIT);
        Object result = call.proceed();
        committer = Thread.currentThread();
        strike(Mishap.UNCONFIRMED_COMMIT);
        return result;
    }

    private PreparedStatement watchInsert(PreparedStatement insert) {
        var rows = new AtomicInteger();
        return intercept(PreparedStatement.class, insert, (method, sql, call) -> {
            if (method.equals("addBatch") && rows.incrementAndGet() > 1 && planned.get() == Mishap.TORN_WRITE) {
                return null;
            }
            Object result = call.proceed();
            if (method.equals("executeBatch")) {
                strike(Mishap.TORN_WRITE);
            }
            return result;
        });
    }

    private Statement watchFlush(Statement statement) {
        return intercept(Statement.class, statement, (method, sql, call) -> {
            if (sql.startsWith("CHECKPOINT") && Thread.currentThread().equals(committer)) {
                strike(Mishap.FAILED_FLUSH);
            }
            return call.proceed();
        });
    }

    private void strike(Mishap mishap) throws SQLException {
        if (planned.compareAndSet(mishap, null)) {
            throw new Sabotage(mishap);
        }
    }

    private static <T> T intercept(Class<T> type, T real, Interceptor interceptor) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            String sql = arguments != null && arguments[0] instanceof String text ? text : "";
            try {
                return interceptor.intercept(method.getName(), sql, () -> method.invoke(real, arguments));
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        };
        return type.cast(Proxy.newProxyInstance(Saboteur.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** Tells a planned failure from a fault of the product. */
    static final class Sabotage extends SQLException {
        private static final long serialVersionUID = 1L;

        Sabotage(Mishap mishap) {
            super(mishap.name());
        }

        static boolean caused(Throwable failure) {
            return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                    .anyMatch(Sabotage.class::isInstance);
        }
    }
}
