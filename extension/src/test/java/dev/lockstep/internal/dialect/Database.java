package dev.lockstep.internal.dialect;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** DuckDB as Lockstep sets it up, with the clock at 2024-03-10 12:34:56.789. It writes results as the case files do. */
final class Database implements StatementRunner, AutoCloseable {
    /** DuckDB rejected a statement. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(String sql, SQLException cause) {
            super(cause.getMessage() + "\n    in " + sql, cause);
        }
    }

    private final Connection connection;
    private final Set<String> defined = new HashSet<>();
    private String lastRows = "";

    Database(Dialect dialect) throws SQLException {
        connection = DriverManager.getConnection("jdbc:duckdb:");
        execute("""
                set threads = 1; set TimeZone = 'UTC'; set enable_external_access = false;
                create temp macro now() as timestamptz '2024-03-10 12:34:56.789';
                create temp macro get_current_timestamp() as now();
                create temp macro current_localtimestamp() as now()::timestamp;
                create temp macro "current_date"() as now()::date""", 0);
        dialect.settings().forEach(setting -> execute(setting, 0));
    }

    /** The rows of the last query. */
    String rows() {
        return lastRows;
    }

    @Override
    public void define(String name, String createStatement) {
        if (defined.add(name)) {
            execute(createStatement, 0);
        }
    }

    @Override
    public long execute(String sql, int line) {
        try (Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return statement.getUpdateCount();
            }
            try (ResultSet result = statement.getResultSet()) {
                lastRows = rows(result);
            }
            return -1;
        } catch (SQLException e) {
            throw new Failure(sql, e);
        }
    }

    @Override
    public boolean test(String query, int line) {
        execute(query, line);
        return lastRows.equals("true");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static String rows(ResultSet result) throws SQLException {
        List<String> rows = new ArrayList<>();
        while (result.next()) {
            List<String> cells = new ArrayList<>();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                String type = result.getMetaData().getColumnTypeName(i);
                Object value =
                        type.equals("TIMESTAMP") ? result.getObject(i, LocalDateTime.class) : result.getObject(i);
                cells.add(value != null && type.equals("JSON") ? "json " + value : cell(value));
            }
            rows.add(String.join(", ", cells));
        }
        return rows.isEmpty() ? "no rows" : String.join("; ", rows);
    }

    private static String cell(Object value) throws SQLException {
        if (value instanceof Array array) {
            List<String> items = new ArrayList<>();
            for (Object item : Arrays.asList((Object[]) array.getArray())) {
                items.add(cell(item));
            }
            return items.toString();
        }
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            BigDecimal exact = new BigDecimal(number.toString()).stripTrailingZeros();
            return (exact.scale() > 0 ? exact.round(new MathContext(13)).stripTrailingZeros() : exact).toPlainString();
        }
        if (value instanceof OffsetDateTime time) {
            return cell(time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime());
        }
        if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
        }
        return value instanceof String text ? "'" + text.replace("\n", "\\n") + "'" : String.valueOf(value);
    }
}
