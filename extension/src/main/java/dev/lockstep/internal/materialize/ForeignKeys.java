package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.warehouse.DbtError;
import java.util.List;

/** DuckDB cannot replace a table that a foreign key refers to, so the tables that refer to it lose their constraints. */
final class ForeignKeys {
    private ForeignKeys() {}

    /** dbt-duckdb does this only to models that the same run goes on to rebuild. */
    static void release(Workspace workspace, RunContext context, Relation parent, List<Node> selected) {
        for (String name : childrenOf(workspace, parent)) {
            Relation child = parent.withPath(parent.database(), parent.schema(), name);
            boolean rebuilt = selected.stream()
                    .filter(node -> workspace.physical(node.relation()).equalsIgnoreCase(workspace.physical(child)))
                    .anyMatch(node -> !node.isIncremental()
                            || node.config()
                                    .flag("full_refresh", context.invocation().fullRefresh()));
            if (!rebuilt && !context.warehouse().isImitated()) {
                throw new DbtError("Cannot replace " + parent + " because a foreign key of " + name
                        + " refers to it, and this run does not rebuild that table. Run a full refresh.");
            }
            workspace.transactions().begin();
            release(workspace, context, child, selected);
            Relation copy = child.withPath(child.database(), child.schema(), name + "__dbt_fk_backup");
            workspace.runOwn("create table " + workspace.physical(copy) + " as from " + workspace.physical(child));
            workspace.drop(child);
            workspace.rename(copy, child);
        }
    }

    private static List<String> childrenOf(Workspace workspace, Relation parent) {
        return workspace
                .session()
                .query("select distinct table_name from duckdb_constraints() where constraint_type = 'FOREIGN KEY'"
                        + " and database_name = current_database() and table_name <> referenced_table"
                        + " and lower(schema_name) = lower("
                        + Sql.literal(workspace.names().schemaOf(parent))
                        + ") and lower(referenced_table) = lower("
                        + Sql.literal(workspace.names().tableOf(parent))
                        + ") order by 1")
                .rows()
                .stream()
                .map(row -> String.valueOf(row.get(0)))
                .toList();
    }
}
