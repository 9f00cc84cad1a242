package dev.lockstep.assertions;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.assertions.internal.diff.Differ;
import dev.lockstep.assertions.internal.diff.Side;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a connection of its own: to PostgreSQL in a class marked {@link OnPostgres}, else to DuckDB. */
public abstract class OnDatabase {
    protected Connection connection;

    @BeforeEach
    protected void connect() throws SQLException {
        boolean postgres = getClass().isAnnotationPresent(OnPostgres.class);
        connection = DriverManager.getConnection(postgres ? System.getenv(OnPostgres.URL) : "jdbc:duckdb:");
        execute(postgres ? "set jit = off" : "set threads = 1");
    }

    @AfterEach
    protected void disconnect() throws SQLException {
        connection.close();
    }

    protected void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    protected Diff compare(String actualQuery, String expectedQuery, Allowances allowances, String... key) {
        return new Differ(connection)
                .compare(
                        Side.ofQuery("incremental", actualQuery),
                        Side.ofQuery("full refresh", expectedQuery),
                        List.of(key),
                        allowances);
    }

    protected Diff compare(String actualQuery, String expectedQuery, String... key) {
        return compare(actualQuery, expectedQuery, Allowances.NONE, key);
    }

    protected static String values(String columns, String rows) {
        return "select * from (values " + rows + ") t(" + columns + ")";
    }
}
