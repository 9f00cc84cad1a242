package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.context.values.RelationColumn;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.warehouse.TypeNames;
import dev.lockstep.internal.warehouse.Warehouse;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** {@code on_schema_change}, as the macros that dbt has for it. */
final class SchemaChanges {
    static final Map<String, BiFunction<RunContext, Arguments, Object>> MACROS = Map.of(
            "process_schema_changes", SchemaChanges::process,
            "check_for_schema_changes", SchemaChanges::check,
            "diff_column_data_types", SchemaChanges::retyped,
            "sync_column_schemas", SchemaChanges::sync,
            "alter_relation_add_remove_columns", SchemaChanges::addAndRemove,
            "alter_column_type", SchemaChanges::alterType);

    private SchemaChanges() {}

    /** Gives the columns to write, or none to write the table's own. */
    private static Object process(RunContext context, Arguments arguments) {
        String mode = arguments.text(0, "on_schema_change");
        if (!Warehouse.SCHEMA_CHANGE_MODES.contains(mode)) {
            return List.of();
        }
        Object target = arguments.required(2, "target_relation");
        Object changes = context.call("check_for_schema_changes", arguments.required(1, "source_relation"), target);
        if (Py.truthy(field(changes, "schema_changed"))) {
            if (mode.equals("fail")) {
                throw new DbtError(
                        "The source and target schemas on this incremental model are out of sync! on_schema_change is 'fail'."
                                + "\nSource columns not in target: " + listed(field(changes, "source_not_in_target"))
                                + "\nTarget columns not in source: " + listed(field(changes, "target_not_in_source"))
                                + "\nNew column types: " + Py.str(field(changes, "new_target_types")));
            }
            context.call("sync_column_schemas", mode, target, changes);
        }
        return field(changes, "source_columns");
    }

    private static List<String> listed(Object columns) {
        return RelationColumn.from(columns).stream().map(Column::name).toList();
    }

    private static Object check(RunContext context, Arguments arguments) {
        Object source = context.call("get_columns_in_relation", arguments.required(0, "source_relation"));
        Object target = context.call("get_columns_in_relation", arguments.required(1, "target_relation"));
        Map<String, Object> changes = new LinkedHashMap<>();
        changes.put("source_not_in_target", context.call("diff_columns", source, target));
        changes.put("target_not_in_source", context.call("diff_columns", target, source));
        changes.put("new_target_types", context.call("diff_column_data_types", source, target));
        changes.put("schema_changed", changes.values().stream().anyMatch(Py::truthy));
        changes.put("source_columns", source);
        changes.put("target_columns", target);
        return changes;
    }

    private static Object retyped(RunContext context, Arguments arguments) {
        Warehouse warehouse = context.warehouse();
        List<Object> changes = new ArrayList<>();
        for (Column source : RelationColumn.from(arguments.required(0, "source_columns"))) {
            for (Column target : RelationColumn.from(arguments.required(1, "target_columns"))) {
                Column reported = warehouse.report(source);
                if (reported.name().equals(warehouse.report(target).name()) && !sameType(context, source, target)) {
                    changes.add(Py.fromJava(Props.EMPTY
                            .with("column_name", reported.name())
                            .with("new_type", reported.type())
                            .values()));
                }
            }
        }
        return changes;
    }

    private static Object sync(RunContext context, Arguments arguments) {
        boolean all = arguments.text(0, "on_schema_change").equals("sync_all_columns");
        Object target = arguments.required(1, "target_relation");
        Object changes = arguments.required(2, "schema_changes_dict");
        context.call(
                "alter_relation_add_remove_columns",
                target,
                field(changes, "source_not_in_target"),
                all ? field(changes, "target_not_in_source") : None.NONE);
        for (Object change : all ? Values.list(field(changes, "new_target_types")) : List.of()) {
            if (context.overrides("alter_column_type")) {
                context.call("alter_column_type", target, field(change, "column_name"), field(change, "new_type"));
            } else {
                // The warehouse's name for a type may stand for several of DuckDB's.
                retype(
                        context,
                        Relation.from(target),
                        named(
                                RelationColumn.from(field(changes, "source_columns")),
                                Py.str(field(change, "column_name"))));
            }
        }
        return "";
    }

    private static Object addAndRemove(RunContext context, Arguments arguments) {
        Relation relation = Relation.from(arguments.required(0, "relation"));
        for (Column column : RelationColumn.from(arguments.optional(1, "add_columns", None.NONE))) {
            add(context, relation, column);
        }
        for (Column column : RelationColumn.from(arguments.optional(2, "remove_columns", None.NONE))) {
            context.warehouse().checkDropColumns(context.node().config());
            alter(context, relation, "drop column " + Sql.name(column.name()));
        }
        return "";
    }

    static void add(RunContext context, Relation relation, Column column) {
        alter(context, relation, "add column " + Workspace.definitions(List.of(column)));
    }

    /** Under a contract the table has the declared types, which a translated query need not give exactly. */
    private static boolean sameType(RunContext context, Column source, Column target) {
        Warehouse warehouse = context.warehouse();
        return (warehouse.isImitated() && Contract.of(context).isPresent())
                ? TypeNames.Family.of(source.type()) == TypeNames.Family.of(target.type())
                : warehouse
                        .report(source)
                        .type()
                        .equals(warehouse.report(target).type());
    }

    private static Object alterType(RunContext context, Arguments arguments) {
        String select = "select cast(null as " + arguments.text(2, "new_column_type") + ") as typed";
        String type = context.database().columnsOfQuery("", select).get(0).type();
        retype(
                context,
                Relation.from(arguments.required(0, "relation")),
                new Column(arguments.text(1, "column_name"), type));
        return "";
    }

    /** On most warehouses dbt copies the values into a new column, which so moves to the end. */
    private static void retype(RunContext context, Relation relation, Column wanted) {
        Workspace workspace = (Workspace) context.database();
        Column stored = named(workspace.columns(relation), wanted.name());
        context.warehouse().checkRetype(stored, wanted, context.node().config());
        String column = Sql.name(stored.name());
        if (context.warehouse().retypesInPlace()) {
            alter(context, relation, "alter column " + column + " type " + wanted.type());
            return;
        }
        Column copy = new Column(stored.name() + "__dbt_alter", wanted.type());
        add(context, relation, copy);
        workspace.runOwn("update " + workspace.physical(relation) + " set " + Sql.name(copy.name()) + " = " + column);
        alter(context, relation, "drop column " + column + " cascade");
        alter(context, relation, "rename column " + Sql.name(copy.name()) + " to " + column);
    }

    private static Column named(List<Column> columns, String name) {
        return columns.stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DbtError("there is no column '" + name + "' to change the type of."));
    }

    private static void alter(RunContext context, Relation relation, String change) {
        Workspace workspace = (Workspace) context.database();
        workspace.runOwn("alter table " + workspace.physical(relation) + " " + change);
        workspace.reshaped(relation);
    }

    private static Object field(Object dictionary, String key) {
        return Objects.requireNonNullElse(dictionary instanceof Map<?, ?> map ? map.get(key) : null, None.NONE);
    }
}
