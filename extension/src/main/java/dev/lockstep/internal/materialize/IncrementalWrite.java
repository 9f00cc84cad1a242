package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.context.values.RelationColumn;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.yaml.Props;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** An incremental run: the query goes into a temporary table, and the strategy writes that into the model's. */
final class IncrementalWrite {
    private static final Set<String> BUILT_IN =
            Set.of("append", "delete+insert", "merge", "insert_overwrite", "microbatch");

    private final Workspace workspace;
    private final RunContext context;
    private final Props config;

    IncrementalWrite(Workspace workspace, RunContext context) {
        this.workspace = workspace;
        this.context = context;
        this.config = context.node().config();
    }

    void apply(Located query) {
        Contract.of(context).ifPresent(Contract::requireSchemaChangeSetting);
        Relation target = context.node().relation().withType(Relation.TABLE);
        Relation increment = new Tables(workspace, context).createTemporary("__dbt_tmp", query);
        workspace.observer().selected(context.node(), workspace.physical(increment), true);
        Object columns =
                context.call("process_schema_changes", config.text("on_schema_change", "ignore"), increment, target);
        Map<String, Object> arguments = new LinkedHashMap<>();
        arguments.put("target_relation", target);
        arguments.put("temp_relation", increment);
        arguments.put("unique_key", Py.fromJava(config.get("unique_key")));
        arguments.put(
                "dest_columns",
                Py.truthy(columns) ? columns : RelationColumn.all(context.warehouse(), workspace.columns(target)));
        arguments.put(
                "incremental_predicates",
                Py.fromJava(config.get(config.list("predicates").isEmpty() ? "incremental_predicates" : "predicates")));
        String strategy = config.text("incremental_strategy", "default");
        Located sql = Located.generated(Py.str(context.call(strategyMacro(strategy), arguments)));
        boolean builtIn = (strategy.equals("default") || BUILT_IN.contains(strategy)) && !config.has("sql_header");
        workspace
                .transactions()
                .atomically(() -> workspace.run(sql, builtIn ? ScriptRun.Author.LOCKSTEP : ScriptRun.Author.USER));
    }

    private String strategyMacro(String strategy) {
        if (BUILT_IN.contains(strategy) && !context.warehouse().strategies().contains(strategy)) {
            throw new DbtError("The incremental strategy '" + strategy + "' is not valid for this adapter ("
                    + context.warehouse().name() + ").");
        }
        String macro = WriteMacros.strategyMacro(strategy);
        if (context.lookup(macro) == null) {
            throw new DbtError("dbt could not find an incremental strategy macro with the name \"" + macro + "\" in "
                    + context.manifest().project().root().name() + "."
                    + Names.hint(strategy, new TreeSet<>(context.warehouse().strategies())));
        }
        return macro;
    }
}
