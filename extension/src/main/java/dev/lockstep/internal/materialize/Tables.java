package dev.lockstep.internal.materialize;

import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Creates a node's tables and views from its query. */
final class Tables {
    private final Workspace workspace;
    private final RunContext context;
    private final Relation relation;
    private final String preamble;

    Tables(Workspace workspace, RunContext context) {
        this(workspace, context, "");
    }

    /** The preamble goes before the query, in the same script. */
    Tables(Workspace workspace, RunContext context, String preamble) {
        this.preamble = preamble;
        this.workspace = workspace;
        this.context = context;
        this.relation = context.node().relation();
    }

    /** The query still sees the old relation, as it does under dbt, which builds beside it and swaps. */
    void replace(String type, Located query, @Nullable Relation stored) {
        boolean plain = Contract.of(context).isEmpty() && !context.overrides("create_" + type + "_as");
        if (stored == null || (plain && type.equals(stored.type()))) {
            create(type, relation, query);
        } else {
            workspace.transactions().atomically(() -> swap(type, query, stored));
        }
        if (stored != null || !context.node().isIncremental()) {
            workspace.remember(relation, type);
        }
    }

    private void swap(String type, Located query, Relation stored) {
        if (Contract.of(context).isPresent()) {
            // DuckDB cannot rename a table that has a foreign key.
            workspace.drop(stored);
            create(type, relation, query);
            return;
        }
        Relation beside = relation.withPath(relation.database(), relation.schema(), relation.identifier() + "__dbt_tmp")
                .withType(type);
        create(type, beside, query);
        if (type.equals(Relation.VIEW) && !context.warehouse().isImitated()) {
            // A view moves the old table aside with its indexes, which DuckDB rejects.
            Relation backup = stored.withPath(stored.database(), stored.schema(), stored.identifier() + "__dbt_backup");
            workspace.rename(stored, backup);
            workspace.rename(backup, stored);
        }
        workspace.drop(stored);
        workspace.rename(beside, relation);
    }

    /** Runs the query into a temporary table. */
    Relation createTemporary(String suffix, Located query) {
        Relation temporary = relation.temporary(suffix);
        workspace.session().ownTemporary(workspace.physical(temporary));
        create(Relation.TABLE, temporary, query);
        return temporary;
    }

    private void create(String type, Relation target, Located query) {
        workspace.reshaped(target);
        String macro = "create_" + type + "_as";
        if (context.overrides(macro)) {
            if (target.schema() == null) {
                workspace.runOwn("drop table if exists temp.main." + workspace.physical(target));
            }
            Object sql = type.equals(Relation.VIEW)
                    ? context.call(macro, target, query.text())
                    : context.call(macro, target.schema() == null, target, query.text());
            workspace.run(query.within(preamble + Py.str(sql)), ScriptRun.Author.USER);
            return;
        }
        Located statement = statement(context, type, target, query, preamble);
        if (Contract.of(context).isPresent()) {
            workspace.transactions().begin();
        }
        workspace.run(
                statement,
                context.node().config().has("sql_header") ? ScriptRun.Author.USER : ScriptRun.Author.LOCKSTEP);
    }

    /** A table with no schema is temporary. */
    static Located statement(RunContext context, String type, Relation target, Located query, String preamble) {
        String header = context.node().config().text("sql_header", "");
        Optional<Contract> contract = Contract.of(context);
        contract.ifPresent(terms -> terms.check(preamble + header, query));
        boolean temporary = target.schema() == null;
        String create = preamble + (header.isEmpty() ? "" : header + "\n") + "create or replace "
                + (temporary ? "temporary " : "") + type + " " + target.render();
        if (contract.isEmpty() || temporary || type.equals(Relation.VIEW)) {
            return query.between(create + " as (", ")");
        }
        String columns = contract.get().columnList();
        return query.between(
                create + " (" + contract.get().definitions() + ");\ninsert into " + target.render() + " (" + columns
                        + ") select " + columns + " from (",
                ") as model_subq");
    }

    /** Only a unique index can change what a run does, but any can name a column that is not there. */
    void createIndexes(Relation table) {
        int number = 0;
        for (Props index :
                context.warehouse().hasIndexes() ? context.node().config().children("indexes") : List.<Props>of()) {
            if (!(index.get("columns") instanceof List)) {
                throw new DbtError("Could not parse index config: 'columns' must be a list.");
            }
            String name = context.warehouse().quote(table.identifier() + "__index_" + ++number);
            workspace.run(
                    Located.generated("create " + (index.flag("unique", false) ? "unique " : "") + "index " + name
                            + " on " + table.render() + " (" + String.join(", ", index.texts("columns")) + ")"),
                    ScriptRun.Author.LOCKSTEP);
        }
    }
}
