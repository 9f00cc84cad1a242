package dev.lockstep.internal.materialize;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.warehouse.Warehouse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Loads a seed as dbt does: agate picks the types, and the warehouse reads the cells. */
public final class Seed {
    private static final int ROWS_PER_STATEMENT = 2000;
    private static final Pattern NUMBER_DRESSING = Pattern.compile("^[%$€£¥]+|[%$€£¥]+$|,");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern DATE = Pattern.compile("\\d{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\\d|3[01])");
    private static final Pattern TIMESTAMP = Pattern.compile(
            DATE + "( \\d\\d?:\\d\\d?:\\d\\d?|T\\d\\d(:\\d\\d(:\\d\\d([.,]\\d+)?)?)?(Z|[-+]\\d\\d(:?\\d\\d)?)?)");

    private final Node node;
    private final Warehouse warehouse;
    private final List<String> header;
    private final List<List<String>> rows;

    public Seed(Manifest manifest, Node node) {
        this.node = node;
        this.warehouse = manifest.warehouse();
        String text = manifest.project()
                .files()
                .read(node.definition().place().file())
                .replaceFirst("^\uFEFF", "");
        List<CsvRecord> records;
        try {
            records =
                    CsvReader.builder()
                            .fieldSeparator(node.config().text("delimiter", ",").charAt(0))
                            .ofCsvRecord(text)
                            .stream()
                            .toList();
        } catch (CsvParseException e) {
            throw new DbtError("the seed is not valid CSV: "
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        if (records.isEmpty()) {
            throw new DbtError("the seed has no header.");
        }
        this.header = records.get(0).getFields();
        this.rows = records.stream().skip(1).map(CsvRecord::getFields).toList();
    }

    /** With DuckDB's types. */
    public List<Column> columns() {
        return IntStream.range(0, header.size())
                .mapToObj(position -> new Column(
                        header.get(position),
                        warehouse
                                .dialect()
                                .duckDbType(node.config()
                                        .child("column_types")
                                        .text(header.get(position), warehouse.seedType(inferred(position))))))
                .toList();
    }

    /** A cell of the first row; empty if there is none. */
    public String firstValue(int position) {
        return rows.isEmpty() ? "" : rows.get(0).get(position);
    }

    /** True if the table is new. An existing one keeps its types. */
    boolean load(Workspace workspace, boolean keepTable) {
        String table = workspace.physical(node.relation());
        workspace.runOwn(
                keepTable
                        ? "delete from " + table
                        : "create or replace table " + table + " (" + Workspace.definitions(columns()) + ")");
        workspace.reshaped(node.relation());
        boolean verbatim = warehouse.copiesSeeds() && node.config().flag("fast", true);
        List<Boolean> numeric = IntStream.range(0, header.size())
                .mapToObj(position -> !verbatim
                        && !node.config().child("column_types").has(header.get(position))
                        && inferred(position).matches("integer|float8|boolean"))
                .toList();
        for (int first = 0; first < rows.size(); first += ROWS_PER_STATEMENT) {
            StringJoiner values = new StringJoiner(
                    ", ", "insert into " + table + (verbatim ? "" : " (" + Sql.names(header) + ")") + " values ", "");
            for (List<String> row : rows.subList(first, Math.min(rows.size(), first + ROWS_PER_STATEMENT))) {
                values.add(IntStream.range(0, row.size())
                        .mapToObj(position -> Sql.literal(cell(row.get(position), verbatim, numeric.get(position))))
                        .collect(Collectors.joining(", ", "(", ")")));
            }
            workspace.runOwn(values.toString());
        }
        return !keepTable;
    }

    private static @Nullable String cell(String text, boolean verbatim, boolean numeric) {
        if (verbatim ? text.isEmpty() : isNull(text)) {
            return null;
        }
        if (numeric && text.strip().matches("(?i)true|false")) {
            return text.strip().equalsIgnoreCase("true") ? "1" : "0";
        }
        return numeric ? bareNumber(text) : text;
    }

    private String inferred(int position) {
        List<String> cells = rows.stream()
                .map(row -> row.get(position).strip())
                .filter(cell -> !isNull(cell))
                .distinct()
                .toList();
        if (cells.stream().allMatch(cell -> NUMBER.matcher(bareNumber(cell)).matches())) {
            return cells.stream()
                            .anyMatch(cell -> new BigDecimal(bareNumber(cell))
                                            .stripTrailingZeros()
                                            .scale()
                                    > 0)
                    ? "float8"
                    : "integer";
        }
        if (cells.stream().allMatch(DATE.asMatchPredicate())) {
            return "date";
        }
        if (cells.stream().allMatch(TIMESTAMP.asMatchPredicate())) {
            return "timestamp";
        }
        return cells.stream().allMatch(cell -> cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false"))
                ? "boolean"
                : "text";
    }

    private static String bareNumber(String cell) {
        return NUMBER_DRESSING.matcher(cell.strip()).replaceAll("");
    }

    private static boolean isNull(String cell) {
        return cell.isBlank() || cell.strip().equalsIgnoreCase("null");
    }
}
