package dev.lockstep.internal.rows;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.rows.Table.Row;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Appends one table's rows to a relation, cell by cell through the readers. */
final class RowWriter {
    private static final int MOST_ROWS_AS_LITERALS = 100;
    private static final int MOST_CELLS_AT_ONCE = 100_000;
    private static final int LONGEST_CELL_SHOWN = 80;
    private static final String ARRAY = "from_json(?::varchar, '[\"varchar\"]')";
    private static final String LEAF_END = "(?= ?(?:[,)\\[]|$))";
    private static final Pattern EXACT_LEAF = Pattern.compile(
            "(?i)\\b(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|INT|(?:DECIMAL|NUMERIC)(?:\\([\\d, ]+\\))?)" + LEAF_END);
    private static final Pattern DATE_LEAF = Pattern.compile("(?i)\\bDATE" + LEAF_END);

    private final Connection db;
    private final Source source;
    private final List<Column> targets;
    private final List<CellReader> readers;
    private final String insertInto;
    private final List<Row> pending = new ArrayList<>();

    RowWriter(Connection db, Source source, String relation, List<Column> targets) {
        this.db = db;
        this.source = source;
        this.targets = targets;
        this.readers = source.readers(targets);
        this.insertInto = insertInto(relation, targets);
    }

    static String insertInto(String relation, List<Column> targets) {
        return "insert into " + relation + " ("
                + Sql.names(targets.stream().map(Column::name).toList()) + ") ";
    }

    static LockstepException badCell(Table table, Row row, int index, Column column, @Nullable String reason) {
        String cell = String.valueOf(row.cells().get(index));
        String shown = cell.length() > LONGEST_CELL_SHOWN ? cell.substring(0, LONGEST_CELL_SHOWN) + "..." : cell;
        return table.error(
                row,
                "'" + shown + "' in column " + column.name() + " (" + column.type() + ") " + reason
                        + Slips.advice(cell));
    }

    /** The line of a DuckDB error that says what is wrong. */
    static String reason(SQLException e) {
        return String.valueOf(e.getMessage())
                .lines()
                .filter(line -> !line.contains("pending query result"))
                .findFirst()
                .orElse("")
                .replaceFirst("^Error: ", "");
    }

    void write() {
        source.table().scan(row -> {
            pending.add(row);
            if (pending.size() * targets.size() >= MOST_CELLS_AT_ONCE) {
                flush();
            }
            return true;
        });
        flush();
    }

    private void flush() {
        if (pending.isEmpty()) {
            return;
        }
        if (targets.isEmpty()) {
            throw source.table().headerPlace().error("the rows name no column.");
        }
        @Nullable String[][] columns = read();
        try {
            if (pending.size() <= MOST_ROWS_AS_LITERALS) {
                insertLiterals(columns);
            } else {
                insertArrays(columns);
            }
        } catch (SQLException e) {
            throw explain(columns, e);
        }
        pending.clear();
    }

    private @Nullable String[][] read() {
        @Nullable String[][] columns = new String[targets.size()][pending.size()];
        for (int row = 0; row < pending.size(); row++) {
            for (int i = 0; i < columns.length; i++) {
                try {
                    columns[i][row] =
                            readers.get(i).read(pending.get(row).cells().get(i));
                } catch (BadCell e) {
                    throw badCell(source.table(), pending.get(row), i, targets.get(i), e.getMessage());
                }
            }
        }
        return columns;
    }

    private void insertLiterals(@Nullable String[][] columns) throws SQLException {
        StringJoiner rows = new StringJoiner(", ", insertInto + "values ", "");
        for (int row = 0; row < pending.size(); row++) {
            StringJoiner cells = new StringJoiner(", ", "(", ")");
            for (int i = 0; i < columns.length; i++) {
                // DuckDB's parser stops at a NUL.
                cells.add(guarded(Sql.literal(columns[i][row]).replace("\0", "' || chr(0) || '"), i));
            }
            rows.add(cells.toString());
        }
        try (Statement statement = db.createStatement()) {
            statement.execute(rows.toString());
        }
    }

    private void insertArrays(@Nullable String[][] columns) throws SQLException {
        StringJoiner values = new StringJoiner(", ");
        StringJoiner arrays = new StringJoiner(", ");
        for (int i = 0; i < columns.length; i++) {
            values.add(guarded("c" + i, i));
            arrays.add("unnest(" + ARRAY + ") as c" + i);
        }
        try (PreparedStatement insert =
                db.prepareStatement(insertInto + "select " + values + " from (select " + arrays + ")")) {
            for (int i = 0; i < columns.length; i++) {
                insert.setString(i + 1, json(columns[i]));
            }
            insert.execute();
        }
    }

    /** One JSON text binds several times faster than a JDBC array. */
    private static String json(@Nullable String[] cells) {
        StringBuilder json = new StringBuilder("[");
        for (String cell : cells) {
            json.append(json.length() > 1 ? "," : "");
            if (cell == null) {
                json.append("null");
            } else {
                JsonStringEncoder.getInstance().quoteAsString(cell, json.append('"'));
                json.append('"');
            }
        }
        return json.append(']').toString();
    }

    private String guarded(String text, int column) {
        String changed = changedByCast(text, column);
        return changed == null ? text : "case when " + changed + " then error('rounded') else " + text + " end";
    }

    /** For lists, structs and maps, which DuckDB parses: a condition that holds if a value inside would be rounded. */
    private @Nullable String changedByCast(String text, int column) {
        ColumnType type = readers.get(column).type();
        if (type.kind() != ColumnType.Kind.OTHER) {
            return null;
        }
        String wide = DATE_LEAF
                .matcher(EXACT_LEAF.matcher(type.sql()).replaceAll("DOUBLE"))
                .replaceAll("TIMESTAMP");
        return wide.equals(type.sql())
                ? null
                : "try_cast(try_cast(%s as %s)::varchar as %s) is distinct from try_cast(%s as %s)"
                        .formatted(text, type.sql(), wide, text, wide);
    }

    /** Finds the cell that DuckDB refused. */
    private LockstepException explain(@Nullable String[][] columns, SQLException failure) {
        for (int i = 0; i < columns.length; i++) {
            String changed = changedByCast("c", i);
            String sql = "select min(n) from (select unnest(cells) as c, generate_subscripts(cells, 1) as n"
                    + " from (select " + ARRAY + " as cells)) where c is not null and (try(cast(c as "
                    + targets.get(i).type() + ")) is null" + (changed == null ? ")" : " or " + changed + ")");
            try (PreparedStatement search = db.prepareStatement(sql)) {
                search.setString(1, json(columns[i]));
                try (ResultSet found = search.executeQuery()) {
                    if (found.next() && found.getInt(1) > 0) {
                        String reason =
                                readers.get(i).type().isNumber() ? "is out of range." : "does not fit that type.";
                        return badCell(source.table(), pending.get(found.getInt(1) - 1), i, targets.get(i), reason);
                    }
                }
            } catch (SQLException e) {
                failure.addSuppressed(e);
            }
        }
        return new LockstepException(
                source.table().headerPlace() + ": the rows were refused: " + reason(failure), failure);
    }
}
