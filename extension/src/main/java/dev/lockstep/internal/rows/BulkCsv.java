package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.rows.ColumnType.Kind;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Has DuckDB read a large text file whose cells are all spelt in the plain way, where its casts agree with {@link
 * CellReader}. The first cell that is not ends the attempt, and the file goes cell by cell like a small one.
 */
final class BulkCsv {
    static final long SMALLEST_FILE = 256 << 10;
    private static final int SAMPLE_ROWS = 1_000;
    private static final String WHOLE = "-?(?:0|[1-9]\\d*)";
    private static final String CLOCK = "(?:[01]\\d|2[0-3]):\\d\\d:\\d\\d(?:\\.\\d{1,6})?";
    private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";

    private BulkCsv() {}

    static Source stage(TextTable table, Path file, Staging staging) {
        if (!table.isPlainGrid()) {
            return new Source(table);
        }
        Profile sample = new Profile(table, SAMPLE_ROWS);
        List<ColumnType> types = new ArrayList<>();
        for (int i = 0; i < table.header().size(); i++) {
            types.add(sample.type(i));
        }
        try {
            staging.execute("create table " + staging.relation() + " as " + query(table, file, types));
        } catch (SQLException notPlain) {
            return new Source(table);
        }
        BitSet respelt = new BitSet();
        for (int i = 0; i < types.size(); i++) {
            Kind kind = types.get(i).kind();
            respelt.set(i, kind != Kind.TEXT && kind != Kind.UNKNOWN && kind != Kind.INTEGER && kind != Kind.DATE);
            if (kind == Kind.INTEGER || kind == Kind.DECIMAL) {
                for (String extreme : staging.aggregate("min(c" + i + "), max(c" + i + ")")) {
                    types.set(i, types.get(i).widen(ColumnType.holding(new BigDecimal(String.valueOf(extreme)))));
                }
            }
        }
        return new StagedSource(table, staging, types, respelt);
    }

    private static String query(TextTable table, Path file, List<ColumnType> types) {
        StringJoiner columns = new StringJoiner(", ", "{", "}");
        StringJoiner casts = new StringJoiner(", ");
        StringJoiner values = new StringJoiner(", ");
        StringJoiner plain = new StringJoiner(") and (", "(", ")");
        StringJoiner emptyRow = new StringJoiner(" and ");
        for (int i = 0; i < types.size(); i++) {
            ColumnType type = types.get(i);
            columns.add("t" + i + ": 'varchar'");
            emptyRow.add("t" + i + " is null");
            casts.add("t" + i + "::" + stagedType(type) + " as v" + i);
            values.add("v" + i + " as c" + i);
            plain.add(isPlain(type, "t" + i, "v" + i, table.hasBars()));
        }
        // One test for the row costs half as much as one around each value.
        values.add(
                "case when not (" + plain + ") or (" + emptyRow + ") then error('not plain')::boolean end as tested");
        String quote = Sql.literal(table.hasBars() ? "" : "\"");
        return "select " + values + " from (select *, " + casts + " from read_csv(" + Staging.literal(file)
                + ", auto_detect = false, header = true, hive_partitioning = false, compression = 'none'"
                + ", delim = " + Sql.literal(String.valueOf(table.separator())) + ", quote = " + quote
                + ", escape = " + quote + ", nullstr = ['', " + Sql.literal(TextTable.NULL) + "]"
                + ", allow_quoted_nulls = " + table.quotesEverything() + ", columns = " + columns + "))";
    }

    private static String stagedType(ColumnType type) {
        if (type.kind() == Kind.UNKNOWN) {
            return "VARCHAR";
        }
        return type.sql().equals("INTEGER") ? "BIGINT" : type.sql();
    }

    /** A condition on a cell's text and its cast value; not false for NULL. */
    private static String isPlain(ColumnType type, String text, String value, boolean bars) {
        String printsSo = value + "::varchar = " + text;
        return switch (type.kind()) {
            case INTEGER, DATE -> printsSo;
            case DECIMAL -> "starts_with(" + value + "::varchar, " + text + ") and not ends_with(" + text + ", '.')";
            case FLOAT ->
                "(strlen(" + text + ") <= 15 and " + matches(text, WHOLE + "(?:\\.\\d+)?") + ") or " + printsSo;
            case TIMESTAMP ->
                "case when " + text + " like '____-__-__ __:__:__' then true else "
                        + matches(text, DAY + "(?:[ T]" + CLOCK + ")?") + " end";
            case TIMESTAMPTZ -> matches(text, DAY + "[ T]" + CLOCK + "(?:Z|[-+]\\d\\d(?::\\d\\d)?)?");
            case TIME -> matches(text, CLOCK);
            case BOOLEAN -> "lower(" + text + ") in ('true', 'false')";
            case UNKNOWN, TEXT, OTHER ->
                (LineSplitter.SPACES + (bars ? "\"" : ""))
                        .chars()
                        .mapToObj(Character::toString)
                        .map(edge -> "not starts_with(%s, '%s') and not ends_with(%s, '%s')"
                                .formatted(text, edge, text, edge))
                        .collect(Collectors.joining(" and ", "", " and not contains(" + text + ", chr(13))"));
        };
    }

    private static String matches(String text, String regex) {
        return "regexp_full_match(" + text + ", '" + regex + "')";
    }
}
