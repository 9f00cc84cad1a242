package dev.lockstep.internal.explore;

import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.explore.promise.InputShape;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.scenario.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The columns of a model's inputs: a scenario's where it has them, and else the project's. */
final class Shapes {
    private Shapes() {}

    static List<InputShape> of(
            Invocation invocation, Node model, OwnRows own, Map<String, Map<String, String>> stated) {
        List<InputShape> shapes = new ArrayList<>();
        for (Node node : invocation.lineage(model, own.ids())) {
            Optional<Input> owned = own.inputs().stream()
                    .filter(each -> each.node().id().equals(node.id()))
                    .findFirst();
            if (owned.isPresent() || node.kind() == Kind.SOURCE) {
                String name = owned.map(Input::name).orElse(node.name());
                Map<String, String> types = new LinkedHashMap<>();
                owned.ifPresent(input -> input.columns().forEach(column -> types.put(column.name(), column.type())));
                types.putAll(owned.isEmpty() ? InputShape.declaredTypes(node) : stated.getOrDefault(name, Map.of()));
                shapes.add(new InputShape(name, node, types, List.of()));
            }
        }
        return shapes;
    }
}
