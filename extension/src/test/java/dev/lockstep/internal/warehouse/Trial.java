package dev.lockstep.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Input;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.Yaml;

/**
 * A scenario whose model selects all of its source, which each batch replaces: so a batch's rows are its increment.
 * Rows are written {@code 1,a; 2,b}.
 */
final class Trial {
    private static final Path FOLDER = Path.of("src/test/resources/warehouses");
    private static final Project PROJECT = Project.load(FOLDER);

    private final Map<String, Object> scenario = new LinkedHashMap<>();
    private final List<Map<String, Object>> batches = new ArrayList<>();
    private final List<Consumer<State>> expectations = new ArrayList<>();
    private final Map<String, String> files = new LinkedHashMap<>();
    private Map<String, Object> next = new LinkedHashMap<>();
    private String header = "id,v";

    record State(String failure, String rows, String columns, String log) {}

    private Trial(String warehouse) {
        scenario.put("model", "m");
        scenario.put("warehouse", warehouse);
        scenario.put(
                "columns",
                Map.of(
                        "raw.arrivals", Map.of("id", "integer", "v", "varchar", "dt", "date", "seen", "timestamp"),
                        "raw.log", Map.of("id", "integer")));
    }

    static Trial on(String warehouse, String config) {
        return new Trial(warehouse).model(config, "id, v");
    }

    /** A model whose source rows have these columns. */
    static Trial on(String warehouse, String config, String columns) {
        Trial trial = new Trial(warehouse).model(config, columns);
        trial.header = columns;
        return trial;
    }

    /** From the next batch on. */
    Trial model(String config, String select) {
        return query(config, "select " + select + " from {{ source('raw', 'arrivals') }}");
    }

    Trial query(String config, String query) {
        return file("models/m.sql", "{{ config(materialized='incremental', " + config + ") }}\n" + query);
    }

    Trial file(String path, String text) {
        files.put(path, text);
        return this;
    }

    Trial flag(String name, boolean value) {
        return file("dbt_project.yml", "{name: trial, profile: trial, flags: {" + name + ": " + value + "}}");
    }

    Trial profile(String output) {
        scenario.remove("warehouse");
        return file("profiles.yml", "trial: {target: dev, outputs: {dev: {" + output + "}}}");
    }

    /** A key of the scenario. */
    Trial with(String key, Object value) {
        scenario.put(key, value);
        return this;
    }

    /** A key of the next batch. */
    Trial next(String key, Object value) {
        next.put(key, value);
        return this;
    }

    /** A batch that must succeed. */
    Trial run(String rows) {
        next.put("files", Map.copyOf(files));
        next.put("replace", Map.of("raw.arrivals", header + "\n" + rows.replace("; ", "\n") + "\n"));
        batches.add(next);
        expectations.add(state -> assertThat(state.failure()).as("failure").isEmpty());
        next = new LinkedHashMap<>();
        files.clear();
        return this;
    }

    Trial fails(String rows, String message) {
        run(rows);
        batches.get(batches.size() - 1).put("expect_error", message);
        expectations.set(
                batches.size() - 1,
                state -> assertThat(state.failure()).as("failure").contains(message));
        return this;
    }

    /** Plays the batches so far. The rows are sorted, NULL last. */
    Trial leaves(String rows) {
        assertThat(play().rows()).isEqualTo(rows);
        return this;
    }

    ModelRun modelRun() {
        return new Verification(PROJECT, spec());
    }

    private ScenarioSpec spec() {
        scenario.put("batches", batches);
        return ScenarioFile.parse(new Yaml().dump(scenario), FOLDER.resolve("trial.yml"));
    }

    State play() {
        State state = null;
        try (Stage stage = Stage.open(PROJECT, spec())) {
            for (Consumer<State> expectation : expectations) {
                stage.load();
                RunFailure failure = stage.run(RunObserver.NONE);
                List<Column> columns = stage.workspace().describe(stage.model().relation());
                Input log = stage.inputs().stream()
                        .filter(input -> input.name().equals("raw.log"))
                        .findFirst()
                        .orElseThrow();
                state = new State(
                        failure == null ? "" : failure.message() + "\n" + failure.sql(),
                        columns.isEmpty() ? "no table" : rows(stage, stage.table()),
                        columns.stream()
                                .map(column -> column.name() + " " + column.type())
                                .collect(Collectors.joining(", ")),
                        rows(stage, stage.tableOf(log)));
                expectation.accept(state);
            }
        }
        return state;
    }

    private static String rows(Stage stage, String table) {
        return stage.workspace().session().text("(from " + table + " order by all nulls last)", 100).rows().stream()
                .map(row ->
                        row.stream().map(cell -> cell == null ? "NULL" : cell).collect(Collectors.joining(",")))
                .collect(Collectors.joining("; "));
    }
}
