package org.ledgerdemain.application.store;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.jspecify.annotations.Nullable;

/** Connections to H2 that hold the {@link WriteLock} for each change and for the end of its transaction. Queries never wait for it. */
final class LockingConnections {
    private static final Set<String> ENDING_A_TRANSACTION =
            Set.of("commit", "rollback", "setAutoCommit", "setTransactionIsolation", "close");

    private LockingConnections() {}

    static DataSource of(DataSource plain, WriteLock lock) {
        return proxy(DataSource.class, (self, method, arguments) -> {
            Object result = call(plain, method, arguments);
            return result instanceof Connection connection ? locking(connection, lock) : result;
        });
    }

    private static Connection locking(Connection plain, WriteLock lock) throws SQLException {
        SessionLocal session = WriteLock.sessionOf(plain);
        return proxy(Connection.class, (self, method, arguments) -> {
            if (ENDING_A_TRANSACTION.contains(method.getName()) && session.containsUncommitted()) {
                return callAndRelease(lock.acquire(session), plain, method, arguments);
            }
            Object result = call(plain, method, arguments);
            return result instanceof Statement && !isQuery(arguments)
                    ? proxy(method.getReturnType(), executing(result, session, lock))
                    : result;
        });
    }

    private static InvocationHandler executing(Object statement, SessionLocal session, WriteLock lock) {
        return (self, method, arguments) -> method.getName().startsWith("execute")
                ? callAndRelease(lock.acquire(session), statement, method, arguments)
                : call(statement, method, arguments);
    }

    private static boolean isQuery(Object @Nullable [] arguments) {
        return arguments != null
                && arguments[0] instanceof String sql
                && sql.stripLeading().startsWith("SELECT");
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(LockingConnections.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static @Nullable Object callAndRelease(
            Runnable release, Object target, Method method, Object @Nullable [] arguments) throws SQLException {
        try {
            return call(target, method, arguments);
        } finally {
            release.run();
        }
    }

    private static @Nullable Object call(Object target, Method method, Object @Nullable [] arguments)
            throws SQLException {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            Throwable cause = requireNonNull(e.getCause());
            if (cause instanceof Error error) {
                throw error;
            }
            throw cause instanceof SQLException failure ? failure : new SQLException(cause);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
