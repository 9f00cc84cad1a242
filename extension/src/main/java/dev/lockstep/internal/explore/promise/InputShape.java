package dev.lockstep.internal.explore.promise;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.infer.Aim;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An input with its columns.
 *
 * @param name as a scenario spells it
 * @param types column to type, as a scenario's {@code columns} spell it
 * @param guessed the columns whose type neither the project nor a scenario gives
 * @param aims what the SQL asks of each column; empty for a table that it does not read
 */
public record InputShape(
        String name, Node node, Map<String, String> types, List<String> guessed, Map<String, Aim> aims) {
    /** The columns that the node's YAML gives a type. */
    public static Map<String, String> declaredTypes(Node node) {
        Map<String, String> types = new LinkedHashMap<>();
        node.columns().stream()
                .filter(column -> !column.text("data_type", "").isEmpty())
                .forEach(column -> types.put(column.text("name", "").replace("\"", ""), column.text("data_type", "")));
        return types;
    }

    public Optional<String> column(String name) {
        return types.keySet().stream().filter(name::equalsIgnoreCase).findFirst();
    }
}
