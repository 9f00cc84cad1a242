package dev.lockstep.internal.materialize;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.warehouse.Warehouse;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a seed as dbt does: agate picks the types, and the warehouse reads the cells. */
public final class Seed {
    private static final int ROWS_PER_STATEMENT = 2000;
    private static final int LETTERS = 26;
    private static final Pattern NUMBER_DRESSING = Pattern.compile("^[%$€£¥]+|[%$€£¥]+$|,|(?<=\\d)_(?=\\d)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(s?nan|inf|infinity)");
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\\d|3[01])");
    private static final List<Pattern> TIMESTAMPS = List.of(
            Pattern.compile(DATE + " (2[0-3]|[01]?\\d):[0-5]?\\d:[0-5]?\\d"),
            Pattern.compile(DATE + "T\\d\\d(:\\d\\d(:\\d\\d([.,]\\d+)?)?)?(Z|[-+]\\d\\d(:?\\d\\d)?)?"));

    private final Node node;
    private final Warehouse warehouse;
    private final boolean verbatim;

    /** DuckDB takes apostrophes for a file's quotes if they can be, and it has no others. */
    private final boolean apostrophesQuote;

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
            records = CsvReader.builder()
                    .fieldSeparator(node.config().text("delimiter", ",").charAt(0))
                    .allowMissingFields(true)
                    .skipEmptyLines(false)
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
        this.verbatim = warehouse.copiesSeeds() && node.config().flag("fast", true);
        this.apostrophesQuote = verbatim
                && text.indexOf('"') < 0
                && records.stream()
                        .flatMap(row -> row.getFields().stream())
                        .allMatch(cell -> !cell.startsWith("'") || cell.matches("'[^']*'"));
        this.header = names(records.get(0).getFields());
        this.rows = records.stream()
                .skip(1)
                .filter(row ->
                        !verbatim || header.size() == 1 || !row.getFields().equals(List.of("")))
                .map(this::padded)
                .toList();
    }

    /** agate gives a letter to a column without a name, and a number to one whose name is taken. */
    private static List<String> names(List<String> written) {
        return Values.distinctNames(IntStream.range(0, written.size())
                .mapToObj(position -> written.get(position).isEmpty()
                        ? Character.toString('a' + position % LETTERS).repeat(position / LETTERS + 1)
                        : written.get(position))
                .toList());
    }

    private List<String> padded(CsvRecord row) {
        int missing = header.size() - row.getFieldCount();
        if (missing > 0 && verbatim) {
            throw new DbtError(
                    node.definition().place().lineOfText((int) row.getStartingLineNumber()),
                    "the row has " + row.getFieldCount() + " of the seed's " + header.size() + " columns.");
        }
        return Stream.concat(row.getFields().stream(), Collections.nCopies(missing, "").stream())
                .toList();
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

    /** Makes the seed's table outside any run. */
    public void create(Workspace workspace) {
        workspace.createSchema(node.relation());
        load(workspace, false);
    }

    /** True if the table is new. An existing one keeps its types. */
    boolean load(Workspace workspace, boolean keepTable) {
        String table = workspace.physical(node.relation());
        if (!node.config().flag("quote_columns", true) && !warehouse.isImitated() && !keepTable) {
            // DuckDB says which names need their quotes.
            workspace
                    .session()
                    .describe("from (values (" + "1,".repeat(header.size()) + ")) as seed(" + String.join(", ", header)
                            + ")");
        }
        workspace.runOwn(
                keepTable
                        ? "delete from " + table
                        : "create or replace table " + table + " (" + Workspace.definitions(columns()) + ")");
        workspace.reshaped(node.relation());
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
                        .mapToObj(position -> Sql.literal(cell(row.get(position), numeric.get(position))))
                        .collect(Collectors.joining(", ", "(", ")")));
            }
            workspace.runOwn(values.toString());
        }
        return !keepTable;
    }

    private @Nullable String cell(String written, boolean numeric) {
        String text =
                apostrophesQuote && written.startsWith("'") ? written.substring(1, written.length() - 1) : written;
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
        if (cells.stream()
                .allMatch(cell -> NUMBER.matcher(bareNumber(cell)).matches()
                        || NOT_FINITE.matcher(cell).matches())) {
            return cells.stream()
                            .filter(NOT_FINITE.asMatchPredicate().negate())
                            .anyMatch(cell -> new BigDecimal(bareNumber(cell))
                                            .stripTrailingZeros()
                                            .scale()
                                    > 0)
                    ? "float8"
                    : "integer";
        }
        if (cells.stream().allMatch(cell -> isOnCalendar(DATE.matcher(cell)))) {
            return "date";
        }
        if (TIMESTAMPS.stream().anyMatch(form -> cells.stream().allMatch(cell -> isOnCalendar(form.matcher(cell))))) {
            return "timestamp";
        }
        return cells.stream().allMatch(cell -> cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false"))
                ? "boolean"
                : "text";
    }

    private static boolean isOnCalendar(Matcher date) {
        return date.matches()
                && YearMonth.of(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)))
                        .isValidDay(Integer.parseInt(date.group(3)));
    }

    private static String bareNumber(String cell) {
        return NUMBER_DRESSING.matcher(cell.strip()).replaceAll("");
    }

    private static boolean isNull(String cell) {
        return cell.isBlank() || cell.strip().equalsIgnoreCase("null");
    }
}
