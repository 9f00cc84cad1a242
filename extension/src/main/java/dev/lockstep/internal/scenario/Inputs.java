package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.materialize.Seed;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.rows.Headers;
import dev.lockstep.internal.rows.RowLoader;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out which tables a scenario owns, and their columns. */
final class Inputs {
    private final ScenarioSpec spec;
    private final RowLoader loader;
    private final List<Invocation> deploys;

    /** The deploys are the project as the first batch has it, and after each later change of files. */
    Inputs(ScenarioSpec spec, RowLoader loader, List<Invocation> deploys) {
        this.spec = spec;
        this.loader = loader;
        this.deploys = deploys;
    }

    /** Those that the scenario names, then the model's other sources as far as YAML gives their columns. */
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
        List<Node> lineage = lineage(ids);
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
        return inputs;
    }

    /** A project that does not parse is left for the run to report. */
    private List<Node> lineage(Set<String> inputIds) {
        List<Node> nodes = new ArrayList<>();
        for (Invocation deploy : deploys) {
            try {
                nodes.addAll(deploy.lineage(deploy.named(spec.model(), spec.place()), inputIds));
            } catch (LockstepException reportedByTheRun) {
                // Nothing to add for this deploy.
            }
        }
        return nodes;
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
        List<Rows> batches = spec.batches().stream()
                .flatMap(batch -> batch.loads().stream())
                .filter(load -> load.input().equals(name))
                .map(BatchSpec.Load::rows)
                .toList();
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
            boolean given = headers.stream().anyMatch(header -> Headers.indexOf(header, List.of(column)) == 0);
            if ((given || (!listed && !type.isEmpty())) && Headers.indexOf(column, List.copyOf(types.keySet())) < 0) {
                types.put(column, type);
            }
        });
        List<Column> columns = loader.columns(types, batches).stream()
                .filter(column ->
                        (listed && spec.columns().getOrDefault(name, Map.of()).containsKey(column.name()))
                                || !isAddedBySql(column.name()))
                .map(column ->
                        column.type().isEmpty() ? new Column(column.name(), ColumnGuess.typeOf(column.name())) : column)
                .toList();
        Set<String> declared = new LinkedHashSet<>(types.keySet());
        declared.addAll(ofProject.keySet());
        batches.forEach(
                rows -> spelling.checkHeader(name, rows.place(), loader.header(rows), List.copyOf(declared), headers));
        if (columns.isEmpty()) {
            throw spec.place()
                    .error("the input '" + name + "' has no columns. Give it rows with a header, or list its columns.");
        }
        return columns;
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
        for (Props column : node.columns()) {
            types.put(column.text("name", "").replace("\"", ""), column.text("data_type", ""));
        }
        node.config().child("column_types").values().forEach((column, type) -> types.put(column, String.valueOf(type)));
        types.replaceAll((column, type) ->
                type.isEmpty() ? type : manifest.warehouse().dialect().duckDbType(type));
        return types;
    }

    private boolean isAddedBySql(String column) {
        return spec.batches().stream()
                .flatMap(batch -> batch.sql().stream())
                .anyMatch(statement -> Pattern.compile(
                                "(?is)\\balter\\s+table\\b.*\\b(add(\\s+column)?(\\s+if\\s+not\\s+exists)?|to)\\s+\"?"
                                        + Pattern.quote(column) + "\\b")
                        .matcher(statement.sql())
                        .find());
    }
}
