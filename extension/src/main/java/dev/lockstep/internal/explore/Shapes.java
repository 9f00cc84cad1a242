package dev.lockstep.internal.explore;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.explore.promise.InputShape;
import dev.lockstep.internal.explore.promise.LoadTimes;
import dev.lockstep.internal.infer.Aim;
import dev.lockstep.internal.infer.GivenColumn;
import dev.lockstep.internal.infer.InferredColumn;
import dev.lockstep.internal.infer.InferredInput;
import dev.lockstep.internal.infer.InputColumn;
import dev.lockstep.internal.infer.InputInference;
import dev.lockstep.internal.infer.Origin;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.scenario.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The columns of a model's inputs: a scenario's where it has them, then the project's, then those that the SQL implies. */
final class Shapes {
    private Shapes() {}

    static List<InputShape> of(InputInference inference, OwnRows own, Map<String, Map<String, String>> stated) {
        List<InputShape> shapes = new ArrayList<>();
        for (InferredInput input : inference.inputs()) {
            Node node = input.node();
            String name = own.inputs().stream()
                    .filter(each -> each.node().id().equals(node.id()))
                    .map(Input::name)
                    .findFirst()
                    .orElse(node.name());
            Map<String, String> spelled = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            spelled.putAll(InputShape.declaredTypes(node));
            spelled.putAll(stated.getOrDefault(name, Map.of()));
            Map<String, String> types = new LinkedHashMap<>();
            List<String> guessed = new ArrayList<>();
            Map<String, Aim> aims = new HashMap<>();
            for (InferredColumn column : input.columns()) {
                String type = column.origin() == Origin.GUESS ? "" : spelled.getOrDefault(column.name(), "");
                types.put(column.name(), type.isEmpty() ? Names.lower(column.duckDbType()) : type);
                aims.put(column.name(), inference.aim(new InputColumn(node.id(), column.name())));
                if (column.origin() == Origin.GUESS) {
                    guessed.add(column.name());
                }
            }
            shapes.add(new InputShape(name, node, types, guessed, aims));
        }
        return shapes;
    }

    /** What is known of the inputs beyond their YAML columns, by node id. */
    static Map<String, List<GivenColumn>> given(Invocation invocation, Node model, OwnRows own) {
        Map<String, List<GivenColumn>> given = new LinkedHashMap<>();
        for (Input input : own.inputs()) {
            given.put(
                    input.node().id(),
                    input.columns().stream()
                            .map(column -> new GivenColumn(column.name(), column.type(), true))
                            .toList());
        }
        for (Node node : invocation.lineage(model, own.ids())) {
            List<String> stamp = LoadTimes.declared(node);
            boolean typed = InputShape.declaredTypes(node).keySet().stream()
                    .anyMatch(name -> stamp.stream().anyMatch(name::equalsIgnoreCase));
            if (node.kind() == Kind.SOURCE && stamp.size() == 1 && !typed) {
                given.putIfAbsent(node.id(), List.of(new GivenColumn(stamp.get(0), "TIMESTAMP", false)));
            }
        }
        return given;
    }
}
