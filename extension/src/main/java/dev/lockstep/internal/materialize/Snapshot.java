package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dbt snapshot: one more look at its query, kept as versions of each key. */
final class Snapshot {
    private static final String CHANGED_AT = "dbt_changed_at";
    private static final String KEY = "dbt_unique_key_";

    private final Workspace workspace;
    private final RunContext context;
    private final Props config;
    private final List<String> keys;
    private final String table;
    private final @Nullable Props custom;
    private final String hardDeletes;

    Snapshot(Workspace workspace, RunContext context) {
        this.workspace = workspace;
        this.context = context;
        this.config = context.node().config();
        this.custom = customStrategy(workspace, context);
        this.keys = Objects.requireNonNullElse(custom, config).texts("unique_key");
        this.table = workspace.physical(context.node().relation());
        this.hardDeletes = custom != null
                ? custom.text("hard_deletes", "ignore")
                : config.text("hard_deletes", config.flag("invalidate_hard_deletes", false) ? "invalidate" : "ignore");
    }

    /** What the project's strategy macro answers; null for a built-in strategy. */
    private static @Nullable Props customStrategy(Workspace workspace, RunContext context) {
        Node node = context.node();
        String strategy = node.config().text("strategy", "timestamp");
        if (Set.of("timestamp", "check").contains(strategy)) {
            return null;
        }
        if (context.warehouse().isImitated() || strategy.contains(".")) {
            throw new Refusal(
                    "the snapshot strategy '" + strategy + "' is not supported. Name the snapshot as an input.");
        }
        return Values.props(context.call(
                "snapshot_" + strategy + "_strategy",
                Py.fromJava(context.lookup("model")),
                "c",
                "s",
                Py.fromJava(node.config().values()),
                workspace.find(node.relation()) != null));
    }

    /** True if the table is new. */
    boolean take(Located query, boolean exists) {
        validate();
        Tables tables = new Tables(workspace, context);
        String now = Py.str(context.call("snapshot_get_time"));
        String changedAt = Objects.requireNonNullElse(custom, config).text("updated_at", now);
        String ownId = custom == null ? "0" : custom.text("scd_id", "");
        String open = config.text("dbt_valid_to_current", "null");
        Relation seen = tables.createTemporary(
                "__dbt_seen",
                query.between(
                        "select *, " + keyColumns() + ", " + changedAt + " as " + CHANGED_AT + ", coalesce(nullif("
                                + changedAt + ", " + changedAt + "), " + open + ") as dbt_open, " + ownId
                                + " as dbt_own_id from (",
                        ") as sbq"));
        List<Column> all = workspace.describe(seen);
        List<Column> columns = all.subList(0, all.size() - keys.size() - 3);
        String versions = "select " + qualified("s", columns) + ", "
                + (custom != null
                        ? "s.dbt_own_id"
                        : hash(Stream.concat(keyNames().map(key -> "s." + key), Stream.of("s." + CHANGED_AT))))
                + " as " + meta("dbt_scd_id") + ", s." + CHANGED_AT + " as " + meta("dbt_updated_at") + ", s."
                + CHANGED_AT + " as " + meta("dbt_valid_from")
                + ", s.dbt_open as " + meta("dbt_valid_to")
                + (recordsDeletes() ? ", 'False' as " + meta("dbt_is_deleted") : "") + " from "
                + workspace.physical(seen) + " as s";
        if (exists) {
            Relation current = tables.createTemporary(
                    "__dbt_current",
                    Located.generated("select *, " + keyColumns() + ", " + now + " as dbt_now from "
                            + context.node().relation() + " where " + meta("dbt_valid_to") + " is null or "
                            + meta("dbt_valid_to") + " = " + open));
            update(versions, workspace.physical(seen), workspace.physical(current), columns);
        } else {
            workspace.runOwn("create table " + table + " as " + versions);
        }
        workspace.reshaped(context.node().relation());
        return !exists;
    }

    private void update(String versions, String seen, String current, List<Column> columns) {
        List<String> stored = workspace.describe(context.node().relation()).stream()
                .map(Column::name)
                .toList();
        List<Column> added = columns.stream()
                .filter(column -> stored.stream().noneMatch(column.name()::equalsIgnoreCase))
                .toList();
        added.forEach(column ->
                workspace.runOwn("alter table " + table + " add column " + Workspace.definitions(List.of(column))));
        String now = "c.dbt_now";
        String equals = config.get("unique_key") instanceof List
                        && context.manifest().flags().flag("enable_truthy_nulls_equals_macro", false)
                ? " is not distinct from "
                : " = ";
        String sameKey = keyNames().map(key -> "s." + key + equals + "c." + key).collect(Collectors.joining(" and "));
        String changed = "(" + changed(columns, added)
                + (recordsDeletes() ? " or c." + meta("dbt_is_deleted") + " = 'True'" : "") + ")";
        String gone = " from " + current + " as c left join " + seen + " as s on " + sameKey + " where s." + KEY
                + "1 is null" + (recordsDeletes() ? " and c." + meta("dbt_is_deleted") + " <> 'True'" : "");
        String id = "c." + meta("dbt_scd_id");
        String closings = "select " + id + " as id, c." + meta("dbt_valid_to") + " as was, s." + CHANGED_AT
                + " as closed_at from " + seen + " as s join " + current + " as c on " + sameKey + " where " + changed
                + (hardDeletes.equals("ignore")
                        ? ""
                        : " union all select " + id + ", c." + meta("dbt_valid_to") + ", " + now + gone);
        if (context.warehouse().mergesSnapshots()
                && workspace.session().count("(select id from (" + closings + ") group by id having count(*) > 1)")
                        > 0) {
            throw new DbtError(context.warehouse().mergeConflict().orElseThrow().message()
                    + ": the snapshot's query has more than one changed row for one key.");
        }
        workspace.runOwn("update " + table + " as c set " + meta("dbt_valid_to") + " = closing.closed_at from ("
                + closings + ") as closing where closing.id = " + id + " and c." + meta("dbt_valid_to")
                + " is not distinct from closing.was");
        workspace.runOwn("insert into " + table + " by name " + versions + " left join " + current + " as c on "
                + sameKey + " where c." + KEY + "1 is null or " + changed);
        if (recordsDeletes()) {
            workspace.runOwn("insert into " + table + " by name select "
                    + qualified(
                            "c",
                            columns.stream()
                                    .filter(column -> !added.contains(column))
                                    .toList())
                    + ", " + hash(Stream.of(id, now)) + " as " + meta("dbt_scd_id") + ", " + now + " as "
                    + meta("dbt_updated_at") + ", " + now + " as " + meta("dbt_valid_from")
                    + ", c." + meta("dbt_valid_to") + ", 'True' as " + meta("dbt_is_deleted") + gone);
        }
    }

    private String changed(List<Column> columns, List<Column> added) {
        if (custom != null) {
            return custom.text("row_changed", "");
        }
        if (config.text("strategy", "").equals("timestamp")) {
            return "c." + meta("dbt_valid_from") + " < s." + CHANGED_AT;
        }
        List<String> checked = "all".equals(config.get("check_cols"))
                ? columns.stream().map(Column::name).toList()
                : config.texts("check_cols").stream()
                        .map(name -> name.replaceAll("[\"`]", ""))
                        .toList();
        if (added.stream().anyMatch(column -> checked.stream().anyMatch(column.name()::equalsIgnoreCase))) {
            return "true";
        }
        return checked.stream()
                .map(Sql::name)
                .map(name -> "c." + name + " is distinct from s." + name)
                .collect(Collectors.joining(" or "));
    }

    private void validate() {
        String strategy = config.text("strategy", "");
        if (config.has("hard_deletes") && config.has("invalidate_hard_deletes")) {
            throw new DbtError("A snapshot cannot set both invalidate_hard_deletes and hard_deletes.");
        }
        if (!Set.of("ignore", "invalidate", "new_record").contains(hardDeletes)) {
            throw new DbtError("Invalid setting for hard_deletes: it must be ignore, invalidate or new_record.");
        }
        if (strategy.isEmpty()
                || keys.isEmpty()
                || (custom == null
                        && config.list(strategy.equals("check") ? "check_cols" : "updated_at")
                                .isEmpty())) {
            throw new DbtError(
                    "Snapshots must be configured with a 'strategy' and 'unique_key', and with 'updated_at' or 'check_cols'.");
        }
    }

    private boolean recordsDeletes() {
        return hardDeletes.equals("new_record");
    }

    private String keyColumns() {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> keys.get(i) + " as " + KEY + (i + 1))
                .collect(Collectors.joining(", "));
    }

    private Stream<String> keyNames() {
        return IntStream.rangeClosed(1, keys.size()).mapToObj(number -> KEY + number);
    }

    private String meta(String column) {
        return config.child("snapshot_meta_column_names").text(column, column);
    }

    private static String qualified(String alias, List<Column> columns) {
        return columns.stream()
                .map(column -> alias + "." + Sql.name(column.name()))
                .collect(Collectors.joining(", "));
    }

    private static String hash(Stream<String> values) {
        return values.map(value -> "coalesce(cast(" + value + " as varchar), '')")
                .collect(Collectors.joining(" || '|' || ", "md5(", ")"));
    }
}
