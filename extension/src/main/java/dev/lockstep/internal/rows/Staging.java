package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table that keeps a file's rows for when the database can no longer read files. The values are in c0, c1 and so on. */
record Staging(Connection db, String relation, Place place) {
    /** The file as a SQL literal that names it alone, whatever characters it has. */
    static String literal(Path file) {
        return Sql.literal(file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]"));
    }

    /** A call of DuckDB's CSV reader that guesses nothing. */
    static String textReader(Path file, String options) {
        return "read_csv(" + literal(file) + ", auto_detect = false, hive_partitioning = false, compression = 'none', "
                + options + ")";
    }

    /** Whether the query's first value is true. */
    boolean holds(String sql) throws SQLException {
        try (Statement statement = db.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            return result.next() && result.getBoolean(1);
        }
    }

    void drop() {
        try {
            execute("drop table if exists " + relation);
        } catch (SQLException e) {
            throw place.error("cannot be read: " + RowWriter.reason(e));
        }
    }

    long count() {
        return Long.parseLong(String.valueOf(aggregate("count(*)").get(0)));
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = db.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Shows each row of the query, as text, to the visitor until it answers false. */
    void query(String sql, Predicate<List<@Nullable String>> visitor) {
        try (Statement statement = db.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int width = result.getMetaData().getColumnCount();
            boolean wanted = true;
            while (wanted && result.next()) {
                List<@Nullable String> cells = new ArrayList<>(width);
                for (int i = 1; i <= width; i++) {
                    cells.add(result.getString(i));
                }
                wanted = visitor.test(cells);
            }
        } catch (SQLException e) {
            throw place.error("cannot be read: " + RowWriter.reason(e));
        }
    }

    /** The values of aggregates over the table, as text. */
    List<@Nullable String> aggregate(String expressions) {
        List<@Nullable String> values = new ArrayList<>();
        query("select columns(*)::varchar from (select " + expressions + " from " + relation + ")", values::addAll);
        return values;
    }
}
