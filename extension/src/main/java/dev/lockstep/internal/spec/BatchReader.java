package dev.lockstep.internal.spec;

import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.rows.Times;
import dev.lockstep.internal.spec.BatchSpec.Expectation;
import dev.lockstep.internal.spec.BatchSpec.Load;
import dev.lockstep.internal.spec.BatchSpec.Run;
import dev.lockstep.internal.spec.BatchSpec.Statement;
import dev.lockstep.internal.spec.Value.Fields;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;

/** Reads one batch of a scenario file. */
final class BatchReader {
    static final List<String> KEYS = List.of(
            "name",
            "files",
            "replace",
            "insert",
            "sql",
            "now",
            "vars",
            "full_refresh",
            "event_time_start",
            "event_time_end",
            "expect",
            "expect_columns",
            "expect_error");
    static final List<String> FILE_KEYS = List.of("file");
    private static final Pattern JSON_SCALAR = Pattern.compile("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?");

    private BatchReader() {}

    static BatchSpec read(Value batch, Path file) {
        Fields fields = batch.isNull() ? new Fields(batch, Map.of()) : batch.fields(KEYS);
        List<Load> loads = new ArrayList<>();
        for (String verb : List.of("replace", "insert")) {
            fields.get(verb, Value::entries, Map.<String, Value>of())
                    .forEach((input, rows) -> loads.add(new Load(input, rows(rows, file), verb.equals("replace"))));
        }
        Value files = fields.get("files");
        Value expect = fields.entries().get("expect");
        return new BatchSpec(
                batch.place(),
                fields.get("name", Value::text, ""),
                files == null ? Map.of() : files.<@Nullable String>map(text -> text.isNull() ? null : text.text()),
                List.copyOf(loads),
                fields.get("sql", BatchReader::statements, List.of()),
                new Run(
                        fields.find("now", BatchReader::time),
                        fields.get("vars", Value::vars, Map.of()),
                        fields.get("full_refresh", BatchReader::flag, false),
                        fields.find("event_time_start", BatchReader::time),
                        fields.find("event_time_end", BatchReader::time)),
                new Expectation(
                        expect == null ? null : rows(expect, file),
                        fields.find("expect_columns", ScenarioFile::types),
                        expectedError(fields.get("expect_error"))));
    }

    private static List<Statement> statements(Value sql) {
        return sql.items().stream()
                .map(item -> new Statement(item.text(), item.textPlace()))
                .toList();
    }

    private static LocalDateTime time(Value value) {
        return Times.parse(value.text(), value.place());
    }

    private static boolean flag(Value value) {
        Boolean truth = value.truth();
        if (truth == null) {
            throw value.mustBe("true or false");
        }
        return truth;
    }

    private static @Nullable String expectedError(@Nullable Value value) {
        if (value == null) {
            return null;
        }
        Boolean truth = value.truth();
        if (truth == null) {
            return value.text();
        }
        return truth ? "" : null;
    }

    private static Rows rows(Value rows, Path file) {
        if (rows.isNull()) {
            throw rows.keyPlace()
                    .error(rows.label() + " has no rows. Give a table, a list of maps, {file: path}, or [] for none.");
        }
        if (rows.isList()) {
            return cells(rows);
        }
        if (rows.isMap()) {
            if (!rows.entries().containsKey("file")) {
                throw rows.mustBe("a table, a list of maps (each starting with '- '), or {file: path}");
            }
            return file(rows.fields(FILE_KEYS).require("file"), file);
        }
        // YAML would join the lines into one, which reads as a header with no rows.
        boolean spansLines =
                rows.node().getEndMark().getLine() > rows.node().getStartMark().getLine();
        boolean folds = rows.hasStyle(ScalarStyle.FOLDED) || rows.hasStyle(ScalarStyle.PLAIN);
        if (spansLines
                && (folds || !(rows.hasStyle(ScalarStyle.LITERAL) || rows.text().contains("\n")))) {
            throw rows.keyPlace()
                    .error("YAML joins these lines into one. Write '|' after " + rows.label() + " and its colon.");
        }
        if (rows.text().matches("(?i)[^|,\\n]*\\.(csv|tsv|jsonl?|ndjson|parquet)")) {
            throw rows.place().error("to read rows from a file, write {file: " + rows.text() + "}.");
        }
        return new Rows.Text(rows.text(), rows.textPlace());
    }

    private static Rows file(Value path, Path scenario) {
        try {
            Path file = scenario.resolveSibling(path.name().replace('\\', '/')).normalize();
            ScenarioFile.boundaryOf(scenario).require(file, path.place());
            return new Rows.File(file, path.place());
        } catch (InvalidPathException e) {
            throw path.place().error("'" + path.text() + "' cannot be a path here: " + e.getReason() + ".");
        }
    }

    private static Rows cells(Value list) {
        List<Map<String, Value>> maps =
                list.items().stream().map(Value::entries).toList();
        Set<String> header = new LinkedHashSet<>();
        maps.forEach(row -> header.addAll(row.keySet()));
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (Map<String, Value> map : maps) {
            List<@Nullable String> row = new ArrayList<>();
            header.forEach(name -> row.add(cell(map.get(name))));
            rows.add(Collections.unmodifiableList(row));
        }
        return new Rows.Cells(List.copyOf(header), List.copyOf(rows), list.place());
    }

    private static @Nullable String cell(@Nullable Value value) {
        if (value == null || value.isNull()) {
            return null;
        }
        return value.isList() || value.isMap() ? json(value) : value.text();
    }

    /** DuckDB casts JSON text to lists, structs and maps. */
    private static String json(Value value) {
        if (value.isNull()) {
            return "null";
        }
        if (value.isList()) {
            return value.items().stream().map(BatchReader::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (value.isMap()) {
            return value.entries().entrySet().stream()
                    .map(entry -> YamlText.doubleQuoted(entry.getKey()) + ":" + json(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        boolean bare = value.hasStyle(ScalarStyle.PLAIN)
                && JSON_SCALAR.matcher(value.text()).matches();
        return bare ? value.text() : YamlText.doubleQuoted(value.text());
    }
}
