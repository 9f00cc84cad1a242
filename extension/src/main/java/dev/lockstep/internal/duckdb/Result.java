package dev.lockstep.internal.duckdb;

import dev.lockstep.assertions.internal.diff.Column;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/**
 * What a statement gave back.
 *
 * @param changed rows written or deleted; -1 for a statement that has no such count
 */
public record Result(List<Column> columns, List<List<@Nullable Object>> rows, long changed) {
    static final int MOST_ROWS = 200_000;

    public static Result changed(long count) {
        return new Result(List.of(), List.of(), count);
    }

    static Result read(ResultSet results) throws SQLException {
        ResultSetMetaData meta = results.getMetaData();
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= meta.getColumnCount(); i++) {
            columns.add(new Column(meta.getColumnLabel(i), meta.getColumnTypeName(i)));
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        while (results.next()) {
            if (rows.size() == MOST_ROWS) {
                throw new Refusal("a query may hand at most " + MOST_ROWS + " rows to a template.");
            }
            List<@Nullable Object> row = new ArrayList<>(columns.size());
            for (int i = 1; i <= columns.size(); i++) {
                // java.sql.Timestamp would pass through the JVM's time zone.
                String type = columns.get(i - 1).type();
                boolean naive = type.equals("TIMESTAMP") || type.startsWith("TIMESTAMP_");
                row.add(plain(naive ? results.getObject(i, LocalDateTime.class) : results.getObject(i)));
            }
            rows.add(row);
        }
        return new Result(columns, rows, -1);
    }

    private static @Nullable Object plain(@Nullable Object value) throws SQLException {
        if (value instanceof Array array) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Object item : (Object[]) array.getArray()) {
                items.add(plain(item));
            }
            return items;
        }
        if (value instanceof DuckDBStruct struct) {
            return plain(struct.getMap());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                fields.put(String.valueOf(field.getKey()), plain(field.getValue()));
            }
            return fields;
        }
        return value instanceof OffsetDateTime time ? time.withOffsetSameInstant(ZoneOffset.UTC) : value;
    }
}
