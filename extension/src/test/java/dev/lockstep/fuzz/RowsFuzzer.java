package dev.lockstep.fuzz;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.rows.RowLoader;
import dev.lockstep.internal.rows.Rows;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A Jazzer target: whatever the text of a table, only Lockstep's own errors come out. */
public final class RowsFuzzer {
    private static final List<String> TYPES =
            List.of("", "INTEGER", "DECIMAL(6,2)", "FLOAT", "DATE", "TIMESTAMPTZ", "TIME", "INTEGER[]");
    private static Connection db;

    private RowsFuzzer() {}

    public static void fuzzerInitialize() throws SQLException {
        db = DriverManager.getConnection("jdbc:duckdb:");
    }

    public static void fuzzerTestOneInput(byte[] input) throws SQLException {
        Rows rows = new Rows.Text(new String(input, StandardCharsets.UTF_8), Place.of("rows"));
        try (Statement sql = db.createStatement()) {
            RowLoader loader = RowLoader.open(db, List.of(rows));
            List<Column> columns =
                    loader.columns(Map.of("a", TYPES.get(input.length % TYPES.size())), List.of(rows)).stream()
                            .map(column -> column.type().isEmpty() ? new Column(column.name(), "VARCHAR") : column)
                            .toList();
            loader.newestTime(rows, columns);
            sql.execute(columns.stream()
                    .map(column -> Sql.name(column.name()) + " " + column.type())
                    .collect(Collectors.joining(", ", "create or replace table t (", ")")));
            loader.insert(rows, "t", columns);
        } catch (LockstepException expected) {
            // Bad input is told so.
        }
    }
}
