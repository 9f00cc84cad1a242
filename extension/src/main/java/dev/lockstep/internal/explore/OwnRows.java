package dev.lockstep.internal.explore;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Input;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a user's scenario puts into its inputs, as material for histories.
 *
 * @param inputs the tables that it owns
 * @param rows for each of them, its rows as they were after each batch: cells by column name in lower case, without NULLs
 * @param lastRun null without a scenario
 */
record OwnRows(
        List<Input> inputs,
        Map<String, List<Map<String, String>>> rows,
        @Nullable LocalDateTime lastRun) {
    static final OwnRows NONE = new OwnRows(List.of(), Map.of(), null);

    private static final int MOST_ROWS = 50;

    static OwnRows of(Project project, ScenarioSpec scenario) {
        Map<String, List<Map<String, String>>> rows = new LinkedHashMap<>();
        try (Stage stage = Stage.open(project, scenario)) {
            while (stage.hasNext()) {
                stage.load();
                for (Input input : stage.inputs()) {
                    List<Map<String, String>> known = rows.computeIfAbsent(input.name(), unused -> new ArrayList<>());
                    TextRows table = stage.workspace().session().text(stage.tableOf(input), MOST_ROWS);
                    table.rows().stream()
                            .map(row -> cells(table, row))
                            .filter(row -> !known.contains(row))
                            .forEach(known::add);
                }
                // A later batch's own SQL may read what the run builds.
                stage.run(RunObserver.NONE);
            }
            List<Input> inputs = stage.inputs().stream()
                    .map(input -> new Input(
                            input.name(),
                            input.node(),
                            stage.workspace().session().describe(stage.tableOf(input))))
                    .toList();
            return new OwnRows(inputs, rows, stage.now());
        }
    }

    private static Map<String, String> cells(TextRows table, List<@Nullable String> row) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < row.size(); i++) {
            String cell = row.get(i);
            if (cell != null) {
                cells.put(Names.lower(table.columns().get(i)), cell);
            }
        }
        return cells;
    }

    Set<String> ids() {
        return inputs.stream().map(input -> input.node().id()).collect(Collectors.toSet());
    }

    /** The values of each column, whatever its table. */
    Map<String, List<String>> values() {
        Map<String, List<String>> values = new HashMap<>();
        rows.values().stream()
                .flatMap(List::stream)
                .forEach(
                        row -> row.forEach((column, cell) -> values.computeIfAbsent(column, unused -> new ArrayList<>())
                                .add(cell)));
        return values;
    }

    /** The most rows that any table has. */
    int depth() {
        return rows.values().stream().mapToInt(List::size).max().orElse(0);
    }

    /** The nth row, from 0, of each table that has any; a shorter table starts again. */
    Map<String, Map<String, String>> nth(int n) {
        Map<String, Map<String, String>> chosen = new HashMap<>();
        rows.forEach((input, all) -> {
            if (!all.isEmpty()) {
                chosen.put(input, all.get(n % all.size()));
            }
        });
        return chosen;
    }
}
