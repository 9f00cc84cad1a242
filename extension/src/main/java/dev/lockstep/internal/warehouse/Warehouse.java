package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.dialect.Dialect;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How dbt behaves on one kind of warehouse. What is not overridden is what dbt's base adapter does. */
public abstract class Warehouse {
    protected static final String DEST = "DBT_INTERNAL_DEST";
    protected static final String SOURCE = "DBT_INTERNAL_SOURCE";

    private final String name;

    Warehouse(String name) {
        this.name = name;
    }

    /** The value of {@code target.type}. */
    public final String name() {
        return name;
    }

    public final Dialect dialect() {
        return Dialect.of(name);
    }

    /** The prefixes that {@code adapter.dispatch} tries, before {@code default}. */
    public List<String> dispatchPrefixes() {
        return List.of(name);
    }

    /** The schema of a target that the project has no profile for. */
    public String defaultSchema() {
        return "main";
    }

    /** The fields of {@code target} that only this warehouse has. */
    public Map<String, String> targetExtras(String database, String schema) {
        return Map.of();
    }

    public String quote(String identifier) {
        return Sql.name(identifier);
    }

    /** Whether the parts of a relation's name are quoted unless the project says otherwise. */
    public boolean quotesRelations() {
        return true;
    }

    /** {@code api.Column.translate_type}. */
    public String translateType(String type) {
        return type.equalsIgnoreCase("string") ? "TEXT" : type;
    }

    /** {@code api.Column.string_type}. */
    public String sizedText(Object size) {
        return "character varying(" + size + ")";
    }

    /** The macro that writes the merge strategy, which a project may override. */
    public String mergeMacro() {
        return "get_merge_sql";
    }

    /** A column as the warehouse would report it to a template. */
    public Column report(Column column) {
        return column;
    }

    /** Whether a node's hooks and statements share a transaction, so that a failure undoes them. */
    public boolean isTransactional() {
        return true;
    }

    /** Whether {@code begin} inside a transaction and {@code commit} outside one are errors. */
    public boolean isStrictAboutTransactions() {
        return false;
    }

    /** Whether the {@code indexes} config has an effect. */
    public boolean hasIndexes() {
        return false;
    }

    /** Whether a contract's constraint of this type, such as {@code not_null}, rejects rows. */
    public boolean enforces(String constraint) {
        return true;
    }

    /** The warehouse's type for a seed column that agate takes for integer, float8, date, timestamp, boolean or text. */
    public String seedType(String inferred) {
        return inferred;
    }

    /** Whether the warehouse reads a seed's file itself, so that the word {@code null} stays text. */
    public boolean copiesSeeds() {
        return false;
    }

    /** What a filtered microbatch input needs after its closing parenthesis. */
    public String subqueryAlias(String identifier) {
        return "";
    }

    /** The condition that keeps a microbatch input to one window. */
    public String windowFilter(String eventTime, Window window) {
        return eventTime + " >= '" + window.startText() + "' and " + eventTime + " < '" + window.endText() + "'";
    }

    /** The built-in strategies that this warehouse accepts. */
    public abstract Set<String> strategies();

    /** The strategy of a model that names none. */
    public abstract String defaultStrategy(boolean keyed);

    public abstract String deleteInsert(Write write);

    public abstract String merge(Write write);

    public abstract String microbatch(Write write);

    public String insertOverwrite(Write write) {
        throw new DbtError("The incremental strategy 'insert_overwrite' is not valid for this adapter");
    }

    public String append(Write write) {
        String columns = columnList(write);
        return "insert into " + write.target() + " (" + columns + ") select " + columns + " from " + write.source();
    }

    /** The columns that a merge updates, spelt as they go into SQL. */
    public final List<String> updateColumns(List<String> included, List<String> excluded, List<Column> columns) {
        if (!included.isEmpty() && !excluded.isEmpty()) {
            throw new DbtError(
                    "Model cannot specify merge_update_columns and merge_exclude_columns. Keep one of them.");
        }
        if (!included.isEmpty()) {
            return included;
        }
        return columns.stream()
                .map(Column::name)
                .filter(column -> excluded.stream().noneMatch(column::equalsIgnoreCase))
                .map(this::quote)
                .toList();
    }

    final String columnList(Write write) {
        return write.columns().stream().map(column -> quote(column.name())).collect(Collectors.joining(", "));
    }

    static String allOf(List<String> conditions) {
        return "(" + String.join(") and (", conditions) + ")";
    }
}
