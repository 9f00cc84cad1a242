package dev.lockstep.internal.context;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.context.values.PartitionConfig;
import dev.lockstep.internal.context.values.QueryTable;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.context.values.RelationColumn;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.duckdb.Result;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code adapter} of templates. At parse time whatever would touch the database gives an empty answer. */
record AdapterObject(NodeContext context) implements JinjaObject {
    private static final Set<String> GIVE_LISTS = Set.of(
            "get_columns_in_relation",
            "get_missing_columns",
            "get_column_schema_from_query",
            "get_columns_in_select_sql",
            "list_relations_without_caching",
            "list_relations");

    record Executed(Object response, QueryTable table) {}

    static Executed execute(RunContext context, String sql, boolean begin, boolean fetch) {
        Result result = asTemplateError(() -> context.database().run(sql, begin, fetch));
        JinjaObject response = new Response(result.changed());
        return new Executed(response, QueryTable.of(context.warehouse(), sql, result));
    }

    /** So that the error gets the template's line. */
    private static <T> T asTemplateError(Supplier<T> call) {
        try {
            return call.get();
        } catch (SqlError e) {
            throw new JinjaException(e.reason() + "\nin: " + e.sql().strip());
        }
    }

    @Override
    public @Nullable Object attribute(String name) {
        Warehouse warehouse = context.warehouse();
        if (warehouse.adapterAnswers().has(name)) {
            return Values.constant(Py.fromJava(warehouse.adapterAnswers().get(name)));
        }
        return switch (name) {
            case "parse_partition_by" ->
                (JinjaFunction) arguments -> PartitionConfig.parse(arguments.required(0, "raw_partition_by"));
            case "get_behavior_flag_no_warn" ->
                (JinjaFunction)
                        arguments -> context.manifest().flags().flag(arguments.text(0, "behavior_flag_name"), false);
            case "type" -> Values.constant(warehouse.name());
            case "quote" -> (JinjaFunction) arguments -> warehouse.quote(arguments.text(0, "identifier"));
            case "quote_as_configured" ->
                (JinjaFunction) arguments -> context.node().relation().quoted().contains(arguments.text(1, "quote_key"))
                        ? warehouse.quote(arguments.text(0, "identifier"))
                        : arguments.text(0, "identifier");
            case "dispatch" ->
                (JinjaFunction) arguments -> context.macros()
                        .dispatch(
                                arguments.text(0, "macro_name"),
                                Values.text(arguments.optional(1, "macro_namespace", None.NONE)));
            case "behavior" ->
                (JinjaObject)
                        flag -> Map.of("no_warn", context.manifest().flags().flag(flag, false));
            case "valid_incremental_strategies" ->
                Values.constant(Py.fromJava(List.copyOf(new TreeSet<>(warehouse.strategies()))));
            case "Relation", "Column" -> ((Map<?, ?>) Objects.requireNonNull(context.lookup("api"))).get(name);
            case "warn_once", "expand_target_column_types", "cache_added", "cache_dropped", "verify_database" ->
                Values.constant("");
            default ->
                (JinjaFunction) arguments -> context instanceof RunContext running
                        ? asTemplateError(() -> onDatabase(running, name, arguments))
                        : GIVE_LISTS.contains(name)
                                ? new ArrayList<>()
                                : name.equals("execute") ? Py.tuple(List.of("", List.of())) : None.NONE;
        };
    }

    private static Object onDatabase(RunContext context, String method, Arguments arguments) {
        Database database = context.database();
        Warehouse warehouse = context.warehouse();
        switch (method) {
            case "execute", "add_query" -> {
                Executed executed = execute(
                        context,
                        arguments.text(0, "sql"),
                        Py.truthy(arguments.optional(1, "auto_begin", method.equals("add_query"))),
                        Py.truthy(arguments.optional(2, "fetch", false)));
                return Py.tuple(List.of(executed.response(), executed.table()));
            }
            case "get_relation" -> {
                return Objects.requireNonNullElse(
                        database.find(named(context, arguments, arguments.text(2, "identifier"))), None.NONE);
            }
            case "get_columns_in_relation" -> {
                return RelationColumn.all(
                        warehouse, database.columns(Relation.from(arguments.required(0, "relation"))));
            }
            case "get_column_schema_from_query", "get_columns_in_select_sql" -> {
                return RelationColumn.all(warehouse, database.columnsOfQuery("", arguments.text(0, "sql")));
            }
            case "get_missing_columns" -> {
                List<String> present = database.columns(Relation.from(arguments.required(1, "to_relation"))).stream()
                        .map(Column::name)
                        .toList();
                return RelationColumn.all(
                        warehouse,
                        database.columns(Relation.from(arguments.required(0, "from_relation"))).stream()
                                .filter(column -> !present.contains(column.name()))
                                .toList());
            }
            case "list_relations_without_caching" -> {
                return new ArrayList<Object>(database.list(Relation.from(arguments.required(0, "schema_relation"))));
            }
            case "list_relations" -> {
                return new ArrayList<Object>(database.list(named(context, arguments, "")));
            }
            case "check_schema_exists" -> {
                return !database.list(named(context, arguments, "")).isEmpty();
            }
            case "commit" -> database.commit();
            case "create_schema" -> database.createSchema(Relation.from(arguments.required(0, "relation")));
            case "drop_relation" -> database.drop(Relation.from(arguments.required(0, "relation")));
            case "truncate_relation" ->
                database.run(
                        "truncate table "
                                + Relation.from(arguments.required(0, "relation"))
                                        .render(),
                        true,
                        false);
            case "rename_relation" ->
                database.rename(
                        Relation.from(arguments.required(0, "from_relation")),
                        Relation.from(arguments.required(1, "to_relation")));
            default ->
                throw new Refusal("adapter." + method + "() is not supported.")
                        .at(context.node().definition().place());
        }
        return "";
    }

    private static Relation named(RunContext context, Arguments arguments, String identifier) {
        return context.node()
                .relation()
                .withPath(
                        Values.text(arguments.required(0, "database")),
                        Values.text(arguments.required(1, "schema")),
                        identifier);
    }

    private record Response(long changed) implements JinjaObject {
        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "rows_affected" -> changed < 0 ? None.NONE : changed;
                case "code" -> None.NONE;
                case "_message" -> toString();
                default -> null;
            };
        }

        @Override
        public String toString() {
            return "OK";
        }
    }
}
