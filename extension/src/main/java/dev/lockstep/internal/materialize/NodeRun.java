package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Hook;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.MacroFile;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.warehouse.DbtError;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The materialization of one node, or of one of its microbatches, between its hooks. */
final class NodeRun {

    /** Marks a seed whose table has older column types, which only a full refresh changes. */
    private static final String RELOADED = "reloaded ";

    private final Workspace workspace;
    private final RunContext context;
    private final Node node;
    private final Relation relation;

    private final List<Node> selected;

    NodeRun(Workspace workspace, RunContext context, List<Node> selected) {
        this.selected = selected;
        this.workspace = workspace;
        this.context = context;
        this.node = context.node();
        this.relation = node.relation();
    }

    void run() {
        runBatch(true, true, false);
    }

    void runBatch(boolean withPreHooks, boolean withPostHooks, boolean assumeIncremental) {
        Optional<MacroFile.Block> custom = Materializations.custom(context);
        Located sql = node.kind() == Kind.SEED
                ? Located.generated(node.definition().place().file())
                : context.compile();
        workspace.observer().compiled(node, sql);
        if (assumeIncremental) {
            context.assumeIncremental();
        }
        if (custom.isPresent()) {
            runCustom(custom.get(), withPreHooks, withPostHooks);
            return;
        }
        if (node.isIncremental()) {
            context.warehouse().validate(node.config());
        }
        List<Hook> before = withPreHooks ? Hook.allOf(context.manifest(), node, "pre-hook") : List.of();
        List<Hook> after = withPostHooks ? Hook.allOf(context.manifest(), node, "post-hook") : List.of();
        String recipe = before.isEmpty() && after.isEmpty() ? recipe(sql) : null;
        Relation stored = workspace.find(relation);
        if (recipe != null && stored != null && isAsBuiltFrom(recipe)) {
            workspace.commit();
            return;
        }
        workspace.catalog().recipes().remove(node.id());
        runHooks(before, false);
        runHooks(before, true);
        if (!after.isEmpty() || node.config().has("indexes")) {
            workspace.transactions().begin();
        }
        String type = materialize(sql, stored, !before.isEmpty());
        runHooks(after, true);
        workspace.commit();
        runHooks(after, false);
        workspace.remember(relation, type);
        if (recipe != null) {
            boolean reloaded = node.kind() == Kind.SEED && stored != null && !refreshing() && !hasTypesOfSeed();
            workspace.catalog().recipes().put(node.id(), reloaded ? RELOADED + recipe : recipe);
        }
    }

    private boolean hasTypesOfSeed() {
        String ofFile = new Seed(context.manifest(), node)
                .columns().stream()
                        .map(column -> "cast(null as " + column.type() + ") as " + Sql.name(column.name()))
                        .collect(Collectors.joining(", ", "select ", ""));
        return workspace.session().describe(ofFile).equals(workspace.describe(relation));
    }

    private boolean isAsBuiltFrom(String recipe) {
        String last = workspace.catalog().recipes().getOrDefault(node.id(), "");
        return last.equals(recipe) || (last.equals(RELOADED + recipe) && !refreshing());
    }

    private void runCustom(MacroFile.Block materialization, boolean withPreHooks, boolean withPostHooks) {
        Map.of("pre_hooks", withPreHooks, "post_hooks", withPostHooks).forEach((hooks, wanted) -> {
            if (!wanted) {
                context.define(hooks, List.of());
            }
        });
        Object result = materialization.bind(context).call(Arguments.of());
        if (!(result instanceof Map<?, ?> returned && returned.get("relations") instanceof List<?> relations)) {
            throw new DbtError(materialization.place(), "a materialization must return {'relations': [...]}.");
        }
        for (Object each : relations) {
            Relation built = Relation.from(each);
            workspace.remember(built, Objects.requireNonNullElse(built.type(), Relation.TABLE));
        }
    }

    /** Null unless building the node again from the same text would be wasted: a seed, or a view of what keeps its shape. */
    private @Nullable String recipe(Located sql) {
        if (node.config().has("sql_header")) {
            return null;
        }
        if (node.kind() == Kind.SEED) {
            return relation
                    + node.config().toString()
                    + context.manifest().project().files().read(sql.text());
        }
        if (!node.materialized().equals(Relation.VIEW)
                || Contract.of(context).isPresent()
                || context.overrides("create_view_as")) {
            return null;
        }
        StringBuilder recipe = new StringBuilder(relation.render()).append(sql.text());
        for (Node parent : context.invocation().parents(node)) {
            String ofParent = parent.kind() == Kind.SOURCE || workspace.isInput(parent)
                    ? ""
                    : workspace.catalog().recipes().get(parent.id());
            if (ofParent == null || (parent.kind() == Kind.SEED && !ofParent.isEmpty())) {
                return null;
            }
            recipe.append(ofParent.length()).append(ofParent.hashCode());
        }
        return recipe.toString();
    }

    private String materialize(Located sql, @Nullable Relation stored, boolean afterHooks) {
        Tables tables = new Tables(workspace, context);
        boolean isTable = stored != null && Relation.TABLE.equals(stored.type());
        if (node.kind() == Kind.SEED || node.kind() == Kind.SNAPSHOT) {
            if (stored != null && !isTable) {
                throw new DbtError("Cannot write the " + node.kind().word() + " to " + relation + ": it is a view.");
            }
            workspace.transactions().begin();
            boolean created = node.kind() == Kind.SEED
                    ? new Seed(context.manifest(), node).load(workspace, isTable && !refreshing())
                    : new Snapshot(workspace, context).take(sql, isTable);
            if (created) {
                tables.createIndexes(relation);
            }
        } else if (node.materialized().equals(Relation.VIEW)) {
            tables.replace(Relation.VIEW, sql, stored);
            return Relation.VIEW;
        } else if (node.isIncremental() && isTable && !refreshing()) {
            new IncrementalWrite(workspace, context).apply(sql);
        } else {
            context.warehouse().validateBuild(node.config());
            if (isTable && afterHooks && !context.warehouse().isImitated()) {
                // dbt renames the old table away, and so fails if a hook has dropped it.
                workspace.session().describe(workspace.physical(relation));
            }
            if (isTable && Contract.of(context).isPresent()) {
                ForeignKeys.release(workspace, context, relation, selected);
            }
            if (node.isIncremental()) {
                new IncrementalWrite(workspace, context).build(sql, stored);
            } else {
                tables.replace(Relation.TABLE, sql, stored);
            }
            workspace.observer().selected(node, workspace.physical(relation), false);
            tables.createIndexes(relation);
        }
        return Relation.TABLE;
    }

    private boolean refreshing() {
        return Py.truthy(context.call("should_full_refresh"));
    }

    private void runHooks(List<Hook> hooks, boolean inTransaction) {
        if (!inTransaction
                && node.kind() == Kind.MODEL
                && !context.warehouse()
                        .runsHooksOutsideTransaction(context.manifest().flags())) {
            return;
        }
        for (Hook hook : hooks) {
            if (hook.inTransaction() == inTransaction) {
                Located sql = context.render(hook.sql(), hook.place());
                if (!sql.text().isBlank()) {
                    if (inTransaction) {
                        workspace.transactions().begin();
                    }
                    workspace.run(sql, ScriptRun.Author.USER);
                }
            }
        }
    }
}
