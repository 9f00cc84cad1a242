package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.infer.Declarations;
import dev.lockstep.internal.infer.Family;
import dev.lockstep.internal.infer.GivenColumn;
import dev.lockstep.internal.infer.NameGuess;
import dev.lockstep.internal.materialize.Seed;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.rows.Headers;
import dev.lockstep.internal.rows.RowLoader;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out which tables a scenario owns, and their columns. */
final class Inputs {
    private final ScenarioSpec spec;
    private final RowLoader loader;
    private final List<Invocation> deploys;
    private final Map<String, List<GivenColumn>> given = new HashMap<>();
    private final Completion completion;

    /** The deploys are the project as the first batch has it, and after each later change of files. */
    Inputs(ScenarioSpec spec, RowLoader loader, List<Invocation> deploys) {
        this.spec = spec;
        this.loader = loader;
        this.deploys = deploys;
        this.completion = new Completion(spec, loader, given);
    }

    Completion completion() {
        return completion;
    }

    /** Those that the scenario names, then the model's other sources. */
    List<Input> resolve() {
        Map<String, Place> named = new LinkedHashMap<>();
        spec.columns().keySet().forEach(name -> named.put(name, spec.place()));
        spec.batches().forEach(batch -> batch.loads().forEach(load -> named.putIfAbsent(load.input(), batch.place())));
        Map<String, Node> nodes = new LinkedHashMap<>();
        named.forEach((name, place) -> nodes.put(name, inAnyDeploy(deploys, name, place)));
        Node model = inAnyDeploy(deploys, spec.model(), spec.place());
        Set<String> ids = nodes.values().stream().map(Node::id).collect(Collectors.toSet());
        if (model.kind() == Kind.SOURCE || ids.contains(model.id())) {
            throw spec.place().error("'" + spec.model() + "' is an input, so it cannot be the model under test.");
        }
        List<Node> lineage = deploys.stream()
                .flatMap(deploy -> lineage(deploy, ids).stream())
                .toList();
        Spelling spelling = new Spelling(spec, deploys.get(0).manifest().project(), lineage);
        spelling.checkVars();
        List<Input> inputs = new ArrayList<>();
        nodes.forEach((name, node) -> inputs.add(new Input(name, node, columns(name, node, spelling))));
        for (Node source : lineage) {
            if (source.kind() == Kind.SOURCE
                    && ids.add(source.id())
                    && declaredTypes(source).values().stream().anyMatch(type -> !type.isEmpty())) {
                inputs.add(new Input(source.name(), source, columns(source.name(), source, spelling)));
            }
        }
        Set<String> resolved = idsOf(inputs);
        boolean unnamed =
                lineage.stream().anyMatch(node -> node.kind() == Kind.SOURCE && !resolved.contains(node.id()));
        return unnamed || inputs.stream().anyMatch(this::isUnsettled) ? completed(inputs) : inputs;
    }

    /** As text, JSON or a list may bind and yet mean something else. */
    private boolean isUnsettled(Input input) {
        return input.columns().isEmpty()
                || (given.getOrDefault(input.node().id(), List.of()).stream()
                                .anyMatch(column ->
                                        !column.stated() && column.duckDbType().equals("VARCHAR"))
                        && rowsOf(spec, input.name()).stream().anyMatch(Inputs::mayHoldNestedValues));
    }

    private static boolean mayHoldNestedValues(Rows rows) {
        if (rows instanceof Rows.Cells cells) {
            return cells.rows().stream()
                    .flatMap(List::stream)
                    .anyMatch(cell -> cell != null && (cell.startsWith("{") || cell.startsWith("[")));
        }
        return rows instanceof Rows.Text text
                && (text.text().contains("{") || text.text().contains("["));
    }

    private List<Input> completed(List<Input> inputs) {
        List<Input> completed = inputs;
        for (Invocation deploy : deploys) {
            if (!lineage(deploy, idsOf(completed)).isEmpty()) {
                completed = completion.complete(completed, deploy.manifest(), deploy.named(spec.model(), spec.place()));
            }
        }
        if (spec.batches().stream().anyMatch(batch -> batch.expectation().error() != null)) {
            // The error that is expected may be a column that the rows lack.
            Map<String, Input> asGiven = inputs.stream()
                    .filter(input -> !input.columns().isEmpty())
                    .collect(Collectors.toMap(Input::name, input -> input));
            completed = completed.stream()
                    .map(input -> within(asGiven.get(input.name()), input))
                    .toList();
        }
        for (Input input : completed) {
            if (input.columns().isEmpty()) {
                throw spec.place()
                        .error("the input '" + input.name()
                                + "' has no columns. Give it rows with a header, or list its columns.");
            }
        }
        return completed.stream()
                .filter(input -> given.containsKey(input.node().id()) || !isCreatedBySql(input.node()))
                .toList();
    }

    private static Input within(@Nullable Input asGiven, Input completed) {
        if (asGiven == null) {
            return completed;
        }
        Set<String> names = asGiven.columns().stream().map(Column::name).collect(Collectors.toSet());
        return new Input(
                completed.name(),
                completed.node(),
                completed.columns().stream()
                        .filter(column -> names.contains(column.name()))
                        .toList());
    }

    static Set<String> idsOf(List<Input> inputs) {
        return inputs.stream().map(input -> input.node().id()).collect(Collectors.toSet());
    }

    static List<Rows> rowsOf(ScenarioSpec spec, String input) {
        return spec.batches().stream()
                .flatMap(batch -> batch.loads().stream())
                .filter(load -> load.input().equals(input))
                .map(BatchSpec.Load::rows)
                .toList();
    }

    /** A project that does not parse is left for the run to report. */
    private List<Node> lineage(Invocation deploy, Set<String> inputIds) {
        try {
            return deploy.lineage(deploy.named(spec.model(), spec.place()), inputIds);
        } catch (LockstepException reportedByTheRun) {
            return List.of();
        }
    }

    static Node inAnyDeploy(List<Invocation> deploys, String name, Place place) {
        LockstepException unknown = null;
        for (Invocation deploy : deploys) {
            try {
                return deploy.named(name, place);
            } catch (LockstepException e) {
                unknown = unknown == null ? e : unknown;
            }
        }
        throw Objects.requireNonNull(unknown);
    }

    private List<Column> columns(String name, Node node, Spelling spelling) {
        Dialect dialect = deploys.get(0).manifest().warehouse().dialect();
        List<Rows> batches = rowsOf(spec, name);
        List<String> headers = batches.stream()
                .flatMap(rows -> loader.header(rows).stream())
                .distinct()
                .toList();
        Map<String, String> ofProject = declaredTypes(node);
        Map<String, String> types = new LinkedHashMap<>();
        spec.columns()
                .getOrDefault(name, Map.of())
                .forEach((column, type) -> types.put(column, type.isEmpty() ? type : dialect.duckDbType(type)));
        boolean listed = !types.isEmpty();
        ofProject.forEach((column, type) -> {
            boolean inRows = headers.stream().anyMatch(header -> Headers.indexOf(header, List.of(column)) == 0);
            if ((inRows || (!listed && !type.isEmpty())) && Headers.indexOf(column, List.copyOf(types.keySet())) < 0) {
                types.put(column, type);
            }
        });
        List<Column> columns = loader.columns(types, batches).stream()
                .filter(column ->
                        (listed && spec.columns().getOrDefault(name, Map.of()).containsKey(column.name()))
                                || !isAddedBySql(spec, column.name()))
                .toList();
        given.put(
                node.id(),
                columns.stream()
                        .map(column -> new GivenColumn(
                                column.name(),
                                column.type(),
                                !types.getOrDefault(column.name(), "").isEmpty()))
                        .toList());
        Set<String> declared = new LinkedHashSet<>(types.keySet());
        declared.addAll(ofProject.keySet());
        batches.forEach(
                rows -> spelling.checkHeader(name, rows.place(), loader.header(rows), List.copyOf(declared), headers));
        return columns.stream().map(Inputs::typed).toList();
    }

    /** Text holds whatever a batch's SQL may put into a column of NULLs. If it does not bind, the run finds another type. */
    private static Column typed(Column column) {
        if (!column.type().isEmpty()) {
            return column;
        }
        String guess = NameGuess.of(column.name()).duckDbType();
        return new Column(column.name(), Family.of(guess) == Family.TIME ? guess : "VARCHAR");
    }

    /** The columns, and any of the rows' own that a batch's SQL adds later. */
    static List<Column> withHeader(RowLoader loader, List<Column> columns, Rows rows) {
        Map<String, String> types = new LinkedHashMap<>();
        columns.forEach(column -> types.put(column.name(), column.type()));
        return loader.columns(types, List.of(rows));
    }

    /** The type is empty where the project names a column and no more. */
    private Map<String, String> declaredTypes(Node node) {
        Manifest manifest = deploys.get(0).manifest();
        Map<String, String> types = new LinkedHashMap<>();
        if (node.kind() == Kind.SEED) {
            new Seed(manifest, node).columns().forEach(column -> types.put(column.name(), ""));
        }
        types.putAll(Declarations.inYaml(manifest, node));
        return types;
    }

    static boolean isAddedBySql(ScenarioSpec spec, String column) {
        return anySql(
                spec,
                "\\balter\\s+table\\b.*\\b(add(\\s+column)?(\\s+if\\s+not\\s+exists)?|to)\\s+\"?"
                        + Pattern.quote(column) + "\\b");
    }

    private boolean isCreatedBySql(Node source) {
        String table = source.name().substring(source.name().indexOf('.') + 1);
        return anySql(spec, "\\bcreate\\s+(table|view)\\b[^;]{0,100}?\\b" + Pattern.quote(table) + "\\b");
    }

    private static boolean anySql(ScenarioSpec spec, String pattern) {
        return spec.batches().stream()
                .flatMap(batch -> batch.sql().stream())
                .anyMatch(statement -> Pattern.compile("(?is)" + pattern)
                        .matcher(statement.sql())
                        .find());
    }
}
