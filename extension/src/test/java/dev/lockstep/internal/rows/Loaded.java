package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.duckdb.DuckDBConnection;

/** What a table holds after rows are loaded as the engine loads them: open, seal, infer, insert. */
public record Loaded(List<Column> columns, List<List<String>> rows, long count, LocalDateTime newest) {
    static final Place PLACE = new Place("s.yml", 10);
    private static final DuckDBConnection SHARED = sealedDatabase();

    static Rows text(String text) {
        return new Rows.Text(text, PLACE);
    }

    static Loaded of(String text, String... namesAndTypes) {
        return of(List.of(text(text)), namesAndTypes);
    }

    static Loaded of(List<Rows> batches, String... namesAndTypes) {
        Map<String, String> declared = new LinkedHashMap<>();
        for (int i = 0; i < namesAndTypes.length; i += 2) {
            declared.put(namesAndTypes[i], namesAndTypes[i + 1]);
        }
        return of(batches, declared);
    }

    public static Loaded of(List<Rows> batches, Map<String, String> declared) {
        boolean files = RowLoader.needsFileAccess(batches);
        try (Connection db = files ? database() : SHARED.duplicate();
                Statement sql = db.createStatement()) {
            RowLoader loader = RowLoader.open(db, batches);
            sql.execute("set enable_external_access = false");
            List<Column> columns = loader.columns(declared, batches);
            List<Column> typed = columns.stream()
                    .map(column -> column.type().isEmpty() ? new Column(column.name(), "VARCHAR") : column)
                    .toList();
            sql.execute(typed.stream()
                    .map(column -> Sql.name(column.name()) + " " + column.type())
                    .collect(Collectors.joining(", ", "create temp table t (", ")")));
            long count = 0;
            LocalDateTime newest = null;
            for (Rows rows : batches) {
                loader.insert(rows, "t", typed);
                count += loader.count(rows);
                newest = loader.newestTime(rows, typed);
            }
            return new Loaded(columns, fetch(sql, columns.size()), count, newest);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static Connection database() throws SQLException {
        Connection db = DriverManager.getConnection("jdbc:duckdb:");
        try (Statement sql = db.createStatement()) {
            sql.execute("set global TimeZone = 'UTC'; set threads = 1");
        }
        return db;
    }

    private static DuckDBConnection sealedDatabase() {
        try {
            return database().unwrap(DuckDBConnection.class);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<List<String>> fetch(Statement sql, int width) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        try (ResultSet result = sql.executeQuery("select columns(*)::varchar from t")) {
            while (result.next()) {
                String[] row = new String[width];
                for (int i = 0; i < width; i++) {
                    row[i] = result.getString(i + 1);
                }
                rows.add(Arrays.asList(row));
            }
        }
        return rows;
    }

    List<String> types() {
        return columns.stream().map(Column::type).toList();
    }

    List<String> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }
}
