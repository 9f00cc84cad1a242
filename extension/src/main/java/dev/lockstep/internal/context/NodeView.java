package dev.lockstep.internal.context;

import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.yaml.Props;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node as the dictionary that templates get from {@code model} and {@code graph}. */
final class NodeView {
    private NodeView() {}

    static Map<String, Object> of(Node node, List<Node> parents) {
        Definition written = node.definition();
        String path = written.owner().relative(written.place().file());
        Map<String, @Nullable Object> view = new LinkedHashMap<>();
        view.put("name", node.properties().text("name", node.name()));
        view.put("resource_type", node.kind().word());
        view.put("package_name", written.owner().name());
        view.put("unique_id", node.id());
        view.put("fqn", written.fqn());
        view.put("original_file_path", path);
        view.put("path", node.kind() == Kind.SOURCE ? path : path.substring(path.indexOf('/') + 1));
        view.put("database", node.relation().database());
        view.put("schema", node.relation().schema());
        view.put("relation_name", node.isEphemeral() ? null : node.relation().render());
        view.put("description", node.properties().text("description", ""));
        view.put("config", node.config().values());
        view.put("unrendered_config", node.config().values());
        view.put("tags", node.config().list("tags"));
        view.put("meta", node.config().child("meta").values());
        view.put("columns", columns(node));
        if (node.kind() == Kind.SOURCE) {
            view.put("source_name", node.properties().child("source").get("name"));
            view.put("identifier", node.relation().identifier());
            view.put("loaded_at_field", node.config().get("loaded_at_field"));
        } else {
            view.put("alias", node.relation().identifier());
            view.put("version", written.version());
            view.put("latest_version", node.properties().get("latest_version"));
            view.put("language", written.isPython() ? "python" : "sql");
            view.put("raw_code", written.code().strip());
            view.put("contract", node.config().get("contract"));
            view.put("constraints", node.properties().list("constraints"));
            view.put(
                    "depends_on", Map.of("nodes", parents.stream().map(Node::id).toList(), "macros", List.of()));
            view.put(
                    "refs",
                    references(node, false)
                            .map(ref -> Props.EMPTY
                                    .with("name", ref.name())
                                    .with("package", ref.scope())
                                    .with("version", ref.version())
                                    .values())
                            .toList());
            view.put(
                    "sources",
                    references(node, true)
                            .map(source -> Arrays.asList(source.scope(), source.name()))
                            .toList());
        }
        Map<String, Object> values = new LinkedHashMap<>();
        view.forEach((key, value) -> values.put(key, Py.fromJava(value)));
        return values;
    }

    static Map<String, Object> result(Node node, String status) {
        return Map.of(
                "node",
                of(node, List.of()),
                "status",
                status,
                "message",
                status.equals("success") ? "OK" : "",
                "execution_time",
                0.0,
                "thread_id",
                "Thread-1",
                "timing",
                List.of(),
                "failures",
                None.NONE,
                "adapter_response",
                Map.of());
    }

    /** A node that does not parse is left out, since it is no concern of the model under test. */
    static Object graph(Invocation invocation) {
        Map<String, Object> graph = new LinkedHashMap<>();
        graph.put("nodes", byId(invocation, invocation.allNodes((definition, problem) -> {})));
        graph.put("sources", byId(invocation, invocation.allSources((definition, problem) -> {})));
        Stream.of("exposures", "groups", "metrics", "semantic_models", "saved_queries", "functions")
                .forEach(kind -> graph.put(kind, new LinkedHashMap<>()));
        return graph;
    }

    private static Map<String, Object> byId(Invocation invocation, List<Node> nodes) {
        Map<String, Object> views = new LinkedHashMap<>();
        for (Node node : nodes) {
            try {
                views.put(node.id(), of(node, invocation.parents(node)));
            } catch (DbtError | JinjaException unknownParent) {
                views.put(node.id(), of(node, List.of()));
            }
        }
        return views;
    }

    private static Stream<Reference> references(Node node, boolean sources) {
        return node.references().keySet().stream().filter(reference -> reference.isSource() == sources);
    }

    private static Map<String, Object> columns(Node node) {
        Props blank = Props.EMPTY
                .with("name", "")
                .with("description", "")
                .with("data_type", null)
                .with("constraints", List.of())
                .with("quote", null)
                .with("tags", List.of());
        Map<String, Object> columns = new LinkedHashMap<>();
        for (Props column : node.columns()) {
            Object meta = column.child("meta")
                    .with(column.child("config").child("meta"))
                    .values();
            columns.put(
                    column.text("name", ""),
                    blank.with(column).with("meta", meta).values());
        }
        return columns;
    }
}
