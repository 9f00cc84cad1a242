package dev.lockstep.internal.init;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Hook;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.infer.InferredColumn;
import dev.lockstep.internal.infer.InputInference;
import dev.lockstep.internal.infer.Origin;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.Settings;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Looks for the inputs, the settings and the rows with which a model's scenario gets furthest. */
final class Search {
    /** With more than these, a scenario on the sources is too far from the model to be read as a test of it. */
    private static final int MOST_ANCESTORS = 10;

    private static final int MOST_SOURCES = 6;
    private static final int MOST_MENDS = 40;

    /**
     * The best that was found for one choice of inputs.
     *
     * @param columns by input, those that the rows have
     * @param hook one that cannot run and may change rows, so that it is not skipped; empty if there is none
     */
    record Found(Trial trial, Map<String, List<InferredColumn>> columns, List<Node> built, String hook) {
        Found orBetter(Found other) {
            return trial.orBetter(other.trial).equals(trial) ? this : other;
        }
    }

    private final Project project;
    private final String model;
    private final Place place;
    private Settings settings;

    Search(Project project, String model, Settings settings, Place place) {
        this.project = project;
        this.model = model;
        this.settings = settings;
        this.place = place;
    }

    /** Throws if the project has no such model, or if the model does not parse. */
    Found run() {
        Set<String> parents = filling(() -> invocation().parents(node()).stream()
                .filter(parent -> parent.kind() == Kind.MODEL || parent.kind() == Kind.SNAPSHOT)
                .map(Node::id)
                .collect(Collectors.toSet()));
        Optional<Found> fromSources = parents.isEmpty() ? Optional.empty() : fromSources(parents);
        if (fromSources.isPresent() && fromSources.get().trial().reach() == Trial.Reach.NEW_ROWS) {
            return fromSources.get();
        }
        Found fromParents = with(parents);
        return fromSources.map(fromParents::orBetter).orElse(fromParents);
    }

    /** An ancestor that cannot run becomes an input. Empty if there are too many. */
    private Optional<Found> fromSources(Set<String> parents) {
        Set<String> inputIds = new HashSet<>();
        List<Node> lineage = new ArrayList<>();
        climb(node(), inputIds, lineage);
        long sources =
                lineage.stream().filter(node -> node.kind() == Kind.SOURCE).count();
        if (sources > MOST_SOURCES || lineage.size() - sources > MOST_ANCESTORS + 1 || inputIds.containsAll(parents)) {
            return Optional.empty();
        }
        while (true) {
            Found found = with(inputIds);
            Optional<Node> culprit = found.built().stream()
                    .filter(node -> !node.id().equals(node().id()) && isBehind(node, found.trial()))
                    .findFirst();
            if (found.trial().runs() || culprit.isEmpty()) {
                return Optional.of(found);
            }
            inputIds.add(culprit.get().id());
            if (inputIds.containsAll(parents)) {
                return Optional.empty();
            }
        }
    }

    private static boolean isBehind(Node node, Trial failed) {
        return failed.problem().startsWith(node.definition().place().file())
                || node.name().equals(failed.failedNode());
    }

    /** Stops at Python and at what does not parse, and early if there are many. */
    private void climb(Node node, Set<String> inputIds, List<Node> seen) {
        if (seen.size() > MOST_ANCESTORS + MOST_SOURCES + 1
                || seen.stream().anyMatch(other -> other.id().equals(node.id()))) {
            return;
        }
        seen.add(node);
        try {
            if (node.definition().isPython()) {
                inputIds.add(node.id());
            } else {
                filling(() -> invocation().parents(parsed(node))).forEach(parent -> climb(parent, inputIds, seen));
            }
        } catch (LockstepException unparsed) {
            inputIds.add(node.id());
        }
    }

    private Found with(Set<String> inputIds) {
        for (int mends = 0; ; mends++) {
            List<Node> built = filling(() -> invocation().lineage(node(), inputIds)).stream()
                    .filter(node -> node.kind() != Kind.SOURCE && !inputIds.contains(node.id()))
                    .toList();
            InputInference inference = InputInference.of(manifest(), node(), inputIds);
            SampleRows rows = new SampleRows(inference, place);
            Function<Style, Trial> attempt = style -> Trial.of(project, spec(inference, rows, style, built));
            Trial best = attempt.apply(Style.ALL.get(0));
            String hook = "";
            if (!best.runs() && mends < MOST_MENDS) {
                Hooks hooks = new Hooks(manifest(), built);
                Optional<Settings> mended = Placeholders.answering(best.problem(), settings);
                Optional<Hook> failing = hooks.behind(best.problem());
                mended = mended.or(() ->
                        failing.filter(each -> !hooks.mayChangeRows(each)).map(each -> Hooks.skipping(settings, each)));
                if (mended.isPresent()) {
                    settings = mended.get();
                    continue;
                }
                hook = failing.map(Hook::sql).orElse("");
            }
            // Other rows do not help a model that DuckDB does not accept.
            boolean hopeful =
                    best.runs() || best.problem().matches("(?s).*(Conversion|Invalid Input|Constraint) Error.*");
            for (Style style : Style.ALL.subList(1, hopeful ? Style.ALL.size() : 1)) {
                best = best.reach() == Trial.Reach.NEW_ROWS ? best : best.orBetter(attempt.apply(style));
            }
            return new Found(best, rows.columns(), built, hook);
        }
    }

    private ScenarioSpec spec(InputInference inference, SampleRows rows, Style style, List<Node> built) {
        Map<String, Map<String, String>> types = new LinkedHashMap<>();
        rows.columns()
                .forEach((input, columns) -> columns.stream()
                        .filter(column -> column.origin() != Origin.YAML)
                        .forEach(column -> types.computeIfAbsent(input, key -> new LinkedHashMap<>())
                                .put(column.name(), spelt(column))));
        LocalDate begin = built.stream()
                .filter(Node::isMicrobatch)
                .flatMap(node -> Samples.timeOf(node.config().text("begin")).stream())
                .map(LocalDateTime::toLocalDate)
                .max(Comparator.naturalOrder())
                .orElse(null);
        List<BatchSpec> batches = new ArrayList<>(rows.batches(style, begin));
        BatchSpec first = batches.get(0);
        batches.set(
                0,
                new BatchSpec(
                        place,
                        first.name(),
                        first.files(),
                        first.loads(),
                        creations(inference),
                        first.run(),
                        first.expectation()));
        return ScenarioSpec.of(place, model, settings, batches).withColumns(types);
    }

    /** In lower case, but for the names of a struct's fields. */
    private static String spelt(InferredColumn column) {
        return column.duckDbType().contains("\"") ? column.duckDbType() : Names.lower(column.duckDbType());
    }

    /** A table that the SQL names without {@code ref} or {@code source} can only be made by a batch's own SQL. */
    private List<BatchSpec.Statement> creations(InputInference inference) {
        List<BatchSpec.Statement> statements = new ArrayList<>();
        inference.undeclaredTables().forEach((path, columns) -> {
            if (path.size() > 1 && !path.contains("information_schema") && !path.contains("pg_catalog")) {
                String definitions = columns.stream()
                        .map(column -> Sql.name(column.name()) + " " + column.type())
                        .collect(Collectors.joining(", "));
                String schema =
                        path.subList(0, path.size() - 1).stream().map(Sql::name).collect(Collectors.joining("."));
                statements.add(new BatchSpec.Statement(schemaCreation(path), place));
                statements.add(new BatchSpec.Statement(
                        "create table " + schema + "." + Sql.name(path.get(path.size() - 1)) + " (" + definitions + ")",
                        place));
            }
        });
        return statements.stream().distinct().toList();
    }

    /** Only the adapter can make a schema in another database than the target's. */
    private static String schemaCreation(List<String> table) {
        return table.size() == 2
                ? "create schema if not exists " + Sql.name(table.get(0))
                : "{% do adapter.create_schema(api.Relation.create(" + Py.toJson(table.get(0)) + ", "
                        + Py.toJson(table.get(1)) + ")) %}";
    }

    /** Does the work, with a placeholder for each var that it turns out to require. */
    private <T> T filling(Supplier<T> work) {
        while (true) {
            try {
                return work.get();
            } catch (LockstepException e) {
                settings = Placeholders.answering(String.valueOf(e.getMessage()), settings)
                        .orElseThrow(() -> e);
            }
        }
    }

    private Manifest manifest() {
        return Manifest.of(project, settings, Map.of());
    }

    private Invocation invocation() {
        return Invocation.toInspect(manifest());
    }

    private Node node() {
        Node node = parsed(invocation().named(model, Place.of("init")));
        if (!node.isIncremental() || node.definition().isPython()) {
            throw node.definition()
                    .place()
                    .error("'" + model
                            + "' is not an incremental SQL model, so there is nothing to hold against a full refresh.");
        }
        return node;
    }

    /** The node under the settings as they are now. */
    private Node parsed(Node node) {
        Node parsed = node.kind() == Kind.SOURCE ? node : invocation().parse(node.definition());
        if (parsed.problem() != null) {
            throw parsed.problem();
        }
        return parsed;
    }
}
