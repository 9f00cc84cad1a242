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
import java.util.stream.Stream;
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

    /** dbt-duckdb's methods that need a database, with those that are refused. Any other name is undefined there. */
    private static final Set<String> OF_DUCKDB = Set.of(("already_exists assert_valid_snapshot_target_given_strategy"
                    + " batch_id_for_model check_schema_exists commit convert_type create_schema drop_relation drop_schema"
                    + " ensure_transaction execute execute_macro add_query external_read_location external_root"
                    + " external_write_options get_column_schema_from_query get_columns_in_relation get_columns_in_table"
                    + " get_hard_deletes_behavior get_incremental_strategy_macro get_missing_columns get_relation"
                    + " get_seed_file_path location_exists parse_index rename_relation render_raw_columns_constraints"
                    + " render_raw_model_constraints standardize_grants_dict store_relation truncate_relation"
                    + " valid_snapshot_target")
            .split(" "));

    record Executed(Object response, QueryTable table) {}

    static Executed execute(RunContext context, String sql, boolean begin, boolean fetch) {
        Result result = asTemplateError(() -> context.database().run(sql, begin, fetch));
        boolean imitated = context.warehouse().isImitated();
        if (fetch && !imitated && result.changed() >= 0) {
            result = new Result(List.of(new Column("Count", "BIGINT")), List.of(List.of(result.changed())), -1);
        }
        Response response =
                new Response("OK", None.NONE, imitated && result.changed() >= 0 ? result.changed() : None.NONE);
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
            case "quote_seed_column" ->
                (JinjaFunction) arguments -> Boolean.FALSE.equals(arguments.required(1, "quote_config"))
                        ? arguments.text(0, "column")
                        : warehouse.quote(arguments.text(0, "column"));
            case "escape_sql_string" ->
                (JinjaFunction) arguments -> arguments.text(0, "value").replace("'", "''");
            case "is_motherduck", "is_ducklake" -> Values.constant(false);
            case "disable_transactions" ->
                Values.constant(!context.manifest().target().transactional());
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
            case "warn_once", "cache_added", "cache_dropped", "cache_renamed", "verify_database" -> Values.constant("");
            case "expand_target_column_types" -> Values.constant(None.NONE);
            default -> warehouse.isImitated() || OF_DUCKDB.contains(name) ? overridable(name) : null;
        };
    }

    /** The adapter asks a macro for a relation's columns, which the project may have replaced. */
    private JinjaFunction overridable(String name) {
        return name.equals("get_columns_in_relation") && context.overrides(name) && context instanceof RunContext
                ? arguments -> context.call(name, arguments.required(0, "relation"))
                : method(name);
    }

    JinjaFunction method(String name) {
        return arguments -> context instanceof RunContext running
                ? asTemplateError(() -> onDatabase(running, name, arguments))
                : GIVE_LISTS.contains(name)
                        ? new ArrayList<>()
                        : name.equals("execute") ? Py.tuple(List.of("", List.of())) : None.NONE;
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
                return Py.tuple(List.of(
                        executed.response(),
                        executed.table().limit(Arguments.of(arguments.optional(3, "limit", None.NONE)))));
            }
            case "get_relation" -> {
                return stored(context, named(context, arguments, arguments.text(2, "identifier")));
            }
            case "already_exists" -> {
                Relation own = context.node().relation();
                return stored(
                                context,
                                own.withPath(own.database(), arguments.text(0, "schema"), arguments.text(1, "name")))
                        != None.NONE;
            }
            case "get_columns_in_relation" -> {
                return RelationColumn.all(
                        warehouse, database.columns(Relation.from(arguments.required(0, "relation"))));
            }
            case "get_column_schema_from_query", "get_columns_in_select_sql" -> {
                return RelationColumn.all(
                        warehouse,
                        database.columnsOfQuery("", arguments.text(0, "sql")).stream()
                                .flatMap(column ->
                                        warehouse.isImitated() ? Stream.of(column) : RelationColumn.flattened(column))
                                .toList());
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
                return database.schemas(Values.text(arguments.required(0, "database"))).stream()
                        .anyMatch(arguments.text(1, "schema")::equalsIgnoreCase);
            }
            case "list_schemas" -> {
                return Py.fromJava(database.schemas(Values.text(arguments.required(0, "database"))));
            }
            case "drop_schema" -> database.dropSchema(Relation.from(arguments.required(0, "relation")));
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
        return None.NONE;
    }

    /** dbt-duckdb finds nothing without a database, and will not guess at a name in other letters. */
    private static Object stored(RunContext context, Relation wanted) {
        Relation stored = context.database().lookUp(wanted);
        boolean strict = !context.warehouse().isImitated();
        if (stored == null || (strict && wanted.database() == null)) {
            return None.NONE;
        }
        if (strict
                && wanted.quoted().contains("identifier")
                && !Objects.equals(stored.identifier(), wanted.identifier())) {
            throw new JinjaException("When searching for a relation, dbt found an approximate match. Searched for: "
                    + wanted + ". Found: " + stored + ".");
        }
        return wanted.withType(stored.type());
    }

    private static Relation named(RunContext context, Arguments arguments, String identifier) {
        return context.node()
                .relation()
                .withPath(
                        Values.text(arguments.required(0, "database")),
                        Values.text(arguments.required(1, "schema")),
                        identifier);
    }

    record Response(Object message, Object code, Object rowsAffected) implements JinjaObject {
        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "rows_affected" -> rowsAffected;
                case "code" -> code;
                case "_message" -> message;
                default -> null;
            };
        }

        @Override
        public String toString() {
            return Py.str(message);
        }
    }
}
