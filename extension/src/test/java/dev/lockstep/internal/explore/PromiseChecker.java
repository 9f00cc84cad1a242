package dev.lockstep.internal.explore;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.rows.Times;
import dev.lockstep.internal.scenario.Input;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.Durations;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a scenario to its sources' promises. It shares no code with the explorer: it reads the YAML itself, and judges
 * the tables that DuckDB has after each batch.
 */
final class PromiseChecker {
    private static final List<String> LOADERS = List.of("_loaded_at", "_fivetran_synced", "_airbyte_extracted_at");
    private static final Pattern QUOTED = Pattern.compile("'([^']+)'");

    private final Project project;
    private final Map<String, List<Props>> levels = new HashMap<>();
    private final Map<String, Props> models = new HashMap<>();

    PromiseChecker(Project project) {
        this.project = project;
        for (String file : project.files().list("models")) {
            if (file.endsWith(".yml")) {
                Props yaml = Props.of(YamlFile.values(project.files().read(file), file));
                yaml.children("models").forEach(model -> models.put(model.text("name"), model));
                for (Props source : yaml.children("sources")) {
                    for (Props table : source.children("tables")) {
                        levels.put(
                                source.text("name") + "." + table.text("name"),
                                List.of(table, table.child("config"), source, source.child("config")));
                    }
                }
            }
        }
    }

    /** The promises that it breaks; empty if it keeps all. */
    List<String> broken(ScenarioSpec spec) {
        Audit audit = new Audit(spec);
        try (Stage stage = Stage.open(project, spec)) {
            while (stage.hasNext()) {
                stage.load();
                audit.batch(stage);
            }
        }
        return audit.finish();
    }

    private final class Audit {
        private final Duration runsEvery;
        private final List<String> broken = new ArrayList<>();
        private final TreeSet<LocalDateTime> instants = new TreeSet<>();
        private Map<String, List<Map<String, String>>> before = Map.of();
        private LocalDateTime lastRun;
        private LocalDateTime lastLoad;

        Audit(ScenarioSpec spec) {
            runsEvery = duration(setting(
                    List.of(models.getOrDefault(spec.model(), Props.EMPTY).child("config")), "runs_every"));
        }

        void batch(Stage stage) {
            Map<String, List<Map<String, String>>> after = new HashMap<>();
            stage.inputs().forEach(input -> after.put(input.name(), rows(stage, input)));
            Set<LocalDateTime> loads = new HashSet<>();
            Set<String> loaded = new HashSet<>();
            for (Input input : stage.inputs()) {
                String name = input.name();
                List<Map<String, String>> added = minus(after.get(name), before.getOrDefault(name, List.of()));
                for (Map<String, String> row : added) {
                    loads.add(arrival(input, row));
                    loaded.add(name);
                }
                minus(before.getOrDefault(name, List.of()), after.get(name))
                        .forEach(row -> departure(name, row, added));
                tests(name, after);
            }
            require(loads.size() <= 1, "one load time a batch");
            loads.forEach(load -> load(load, stage.now(), loaded));
            Duration longest = Objects.requireNonNullElse(runsEvery, Duration.ofDays(91));
            require(
                    lastRun == null
                            || (!stage.now().isBefore(lastRun.plusMinutes(1))
                                    && !stage.now().isAfter(lastRun.plus(longest))),
                    "gap between runs");
            lastRun = stage.now();
            instants.add(lastRun);
            before = after;
        }

        List<String> finish() {
            require(instants.last().isBefore(instants.first().plusYears(1)), "span of a year");
            return broken;
        }

        private void load(LocalDateTime load, LocalDateTime now, Set<String> tables) {
            boolean split = load.equals(lastLoad) && tables.stream().allMatch(table -> has(table, "split_loads"));
            require(!load.isAfter(now), "load after the clock");
            require(split || lastLoad == null || load.isAfter(lastLoad), "load times rise");
            require(split || runsEvery == null || lastRun == null || load.isAfter(lastRun), "load between two runs");
            lastLoad = load;
            instants.add(load);
        }

        private LocalDateTime arrival(Input input, Map<String, String> row) {
            List<Props> table = levels.get(input.name());
            String stamp = table.stream()
                    .map(level -> level.text("loaded_at_field"))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseGet(() -> LOADERS.stream()
                            .filter(row::containsKey)
                            .findFirst()
                            .orElseThrow());
            LocalDateTime load = time(row.get(stamp));
            Duration lateness = duration(setting(table, "max_lateness"));
            for (Column column : input.columns()) {
                if (column.type().matches("(?i)date|timestamp.*") && row.get(column.name()) != null) {
                    LocalDateTime event = time(row.get(column.name()));
                    instants.add(event);
                    require(!event.isAfter(load) || has(input.name(), "future_rows"), "event after its load");
                    require(lateness == null || !event.plus(lateness).isBefore(load), "max_lateness");
                }
            }
            return load;
        }

        private void departure(String table, Map<String, String> row, List<Map<String, String>> added) {
            Optional<Map<String, String>> version = added.stream()
                    .filter(other -> keys(table).stream()
                            .limit(1)
                            .anyMatch(key -> cells(other, key).equals(cells(row, key))))
                    .findFirst();
            require(version.isPresent() || has(table, "deletes"), "a row went away");
            List<String> immutable = Props.asList(setting(levels.get(table), "immutable")).stream()
                    .map(String::valueOf)
                    .toList();
            version.ifPresent(other -> require(cells(other, immutable).equals(cells(row, immutable)), "immutable"));
        }

        private void tests(String table, Map<String, List<Map<String, String>>> all) {
            List<Map<String, String>> rows = all.get(table);
            for (List<String> key : keys(table)) {
                require(rows.stream().map(row -> cells(row, key)).distinct().count() == rows.size(), "unique");
            }
            for (Props column : levels.get(table).get(0).children("columns")) {
                List<String> values =
                        rows.stream().map(row -> row.get(column.text("name"))).toList();
                for (Object test : testsOf(column)) {
                    require(!test.equals("not_null") || values.stream().allMatch(Objects::nonNull), "not_null");
                    Props accepted = arguments(test, "accepted_values");
                    require(!accepted.has("values") || among(values, accepted.texts("values")), "accepted_values");
                    Props related = arguments(test, "relationships");
                    require(!related.has("to") || among(values, parentValues(related, all)), "relationships");
                }
            }
        }

        private void require(boolean kept, String promise) {
            if (!kept) {
                broken.add(promise);
            }
        }
    }

    private List<String> parentValues(Props relationship, Map<String, List<Map<String, String>>> all) {
        String parent = QUOTED.matcher(relationship.text("to"))
                .results()
                .map(part -> part.group(1))
                .collect(Collectors.joining("."));
        if (levels.containsKey(parent)) {
            return all.getOrDefault(parent, List.of()).stream()
                    .map(row -> row.get(relationship.text("field")))
                    .toList();
        }
        List<List<String>> seed = project.files()
                .read("seeds/" + parent + ".csv")
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        return seed.stream()
                .skip(1)
                .map(row -> row.get(seed.get(0).indexOf(relationship.text("field"))))
                .toList();
    }

    private List<List<String>> keys(String name) {
        Props table = levels.get(name).get(0);
        return Stream.concat(
                        table.children("columns").stream()
                                .filter(column -> testsOf(column).contains("unique"))
                                .map(column -> List.of(column.text("name"))),
                        testsOf(table).stream()
                                .map(test -> arguments(test, "unique_combination_of_columns")
                                        .texts("combination_of_columns")))
                .toList();
    }

    private boolean has(String table, String hazard) {
        return Props.asList(setting(levels.get(table), "hazards")).contains(hazard);
    }

    private static Object setting(List<Props> levels, String key) {
        return levels.stream()
                .map(level -> level.child("meta").child("lockstep").get(key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static List<Object> testsOf(Props owner) {
        return owner.list(owner.has("tests") ? "tests" : "data_tests");
    }

    private static Props arguments(Object test, String name) {
        Props body = Props.of(test).child(name);
        return body.with(body.child("arguments"));
    }

    private static boolean among(List<String> values, List<String> allowed) {
        return values.stream().filter(Objects::nonNull).allMatch(allowed::contains);
    }

    private static List<Map<String, String>> rows(Stage stage, Input input) {
        TextRows table = stage.workspace().session().text(stage.tableOf(input), 1000);
        return table.rows().stream()
                .map(cells -> {
                    Map<String, String> row = new HashMap<>();
                    table.columns().forEach(column -> row.put(column, cells.get(table.indexOf(column))));
                    return row;
                })
                .toList();
    }

    private static List<String> cells(Map<String, String> row, List<String> columns) {
        return columns.stream().map(row::get).toList();
    }

    private static <T> List<T> minus(List<T> all, List<T> some) {
        List<T> rest = new ArrayList<>(all);
        some.forEach(rest::remove);
        return rest;
    }

    private static LocalDateTime time(String text) {
        return Times.parse(text, Place.of("a cell"));
    }

    private static Duration duration(Object text) {
        return text == null ? null : Durations.parse(text.toString(), Place.of("meta"));
    }
}
