package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.materialize.Workspace;
import java.util.HashMap;
import java.util.Map;

/** Where a scenario's inputs are in one workspace. */
final class InputTables {
    private final Workspace workspace;
    private final Place scenario;
    private final Map<String, Node> placed = new HashMap<>();

    InputTables(Workspace workspace, Place scenario) {
        this.workspace = workspace;
        this.scenario = scenario;
    }

    String of(Input input) {
        return workspace.physical(
                placed.getOrDefault(input.name(), input.node()).relation());
    }

    /** A deploy may give an input another table name, and then its rows go along. */
    void place(Input input, Node node) {
        String before = placed.containsKey(input.name()) ? of(input) : null;
        placed.put(input.name(), node);
        if (before == null) {
            try {
                workspace.createInput(node, input.columns());
            } catch (SqlError e) {
                throw scenario.error("the columns of '" + input.name() + "' are not valid: " + e.reason());
            }
        } else if (!before.equalsIgnoreCase(of(input))) {
            workspace.createInput(node, workspace.session().describe(before));
            workspace.session().execute("delete from " + of(input));
            workspace.session().execute("insert into " + of(input) + " by name from " + before);
        }
    }
}
