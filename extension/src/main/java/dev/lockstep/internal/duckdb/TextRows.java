package dev.lockstep.internal.duckdb;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table's rows, each cell as DuckDB casts it to text.
 *
 * @param whole false if the table has more rows than these
 */
public record TextRows(List<String> columns, List<List<@Nullable String>> rows, boolean whole) {
    static TextRows read(ResultSet results, int most) throws SQLException {
        List<String> columns = new ArrayList<>();
        for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
            columns.add(results.getMetaData().getColumnLabel(i));
        }
        List<List<@Nullable String>> rows = new ArrayList<>();
        while (results.next()) {
            if (rows.size() == most) {
                return new TextRows(columns, rows, false);
            }
            List<@Nullable String> row = new ArrayList<>(columns.size());
            for (int i = 1; i <= columns.size(); i++) {
                row.add(results.getString(i));
            }
            rows.add(row);
        }
        return new TextRows(columns, rows, true);
    }

    /** The position of a column, letter case aside; -1 if there is none. */
    public int indexOf(String column) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).equalsIgnoreCase(column)) {
                return i;
            }
        }
        return -1;
    }

    /** How often each combination of values occurs in the named columns, which must exist. */
    public Map<List<@Nullable String>, Integer> counts(List<String> names) {
        int[] positions = names.stream().mapToInt(this::indexOf).toArray();
        Map<List<@Nullable String>, Integer> counts = new HashMap<>();
        for (List<@Nullable String> row : rows) {
            List<@Nullable String> cells = new ArrayList<>(positions.length);
            for (int position : positions) {
                cells.add(row.get(position));
            }
            counts.merge(cells, 1, Integer::sum);
        }
        return counts;
    }
}
