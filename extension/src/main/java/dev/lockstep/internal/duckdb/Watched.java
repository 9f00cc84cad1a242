package dev.lockstep.internal.duckdb;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** Puts the statements of code that speaks plain JDBC under a session's limits. */
final class Watched {
    interface Call {
        @Nullable
        Object run() throws SQLException;
    }

    interface Guard {
        @Nullable
        Object around(Statement statement, Call execution) throws SQLException;
    }

    private interface Interceptor {
        @Nullable
        Object intercept(Method method, Call call) throws SQLException;
    }

    private Watched() {}

    static Connection connection(Connection real, Guard guard) {
        return (Connection) proxy(Connection.class, real, (method, call) -> {
            Object result = call.run();
            return result instanceof Statement statement ? statement(method.getReturnType(), statement, guard) : result;
        });
    }

    private static Object statement(Class<?> type, Statement real, Guard guard) {
        return proxy(
                type,
                real,
                (method, call) -> method.getName().startsWith("execute") ? guard.around(real, call) : call.run());
    }

    private static Object proxy(Class<?> type, Object real, Interceptor interceptor) {
        return Proxy.newProxyInstance(
                Watched.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> interceptor.intercept(method, () -> invoke(real, method, arguments)));
    }

    private static @Nullable Object invoke(Object real, Method method, Object @Nullable [] arguments)
            throws SQLException {
        try {
            return method.invoke(real, arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof SQLException failure) {
                throw failure;
            }
            throw new IllegalStateException(e);
        }
    }
}
