package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** dbt-databricks, on a SQL warehouse or on runtime 17.1 and later. */
final class Databricks extends Spark {
    Databricks() {
        super("databricks");
    }

    @Override
    String fileFormat(Props config) {
        return config.text("file_format", "delta");
    }

    @Override
    public List<String> dispatchPrefixes() {
        return List.of("databricks", "spark");
    }

    @Override
    public Props targetExtras(String database, String schema) {
        return placeholders("host", "http_path").with("catalog", database);
    }

    @Override
    public Props adapterAnswers() {
        return Props.of(Map.of("is_cluster", false, "has_dbr_capability", true, "compare_dbr_version", 1L));
    }

    @Override
    public boolean quotesRelations() {
        return true;
    }

    @Override
    public boolean namesDatabase() {
        return true;
    }

    @Override
    public String translateType(String type) {
        return type.equalsIgnoreCase("long") ? "bigint" : Names.lower(type);
    }

    @Override
    public boolean runsHooksOutsideTransaction(Props flags) {
        return flags.flag("use_materialization_v2", false);
    }

    @Override
    public Set<String> strategies() {
        return Set.of("append", "merge", "insert_overwrite", "replace_where", "delete+insert", "microbatch");
    }

    @Override
    public String defaultStrategy(boolean keyed) {
        return "merge";
    }

    @Override
    public void validate(Props config) {
        switch (strategy(config)) {
            case "merge" -> requireFormat(config, Set.of("delta", "hudi"));
            case "replace_where", "microbatch", "delete+insert" -> requireFormat(config, Set.of("delta"));
            default -> {}
        }
        if (strategy(config).equals("delete+insert")
                && config.list("unique_key").isEmpty()) {
            throw new DbtError(
                    "Invalid incremental strategy provided: delete+insert. On databricks it requires a 'unique_key'.");
        }
    }

    @Override
    public Optional<MergeConflict> mergeConflict() {
        return super.mergeConflict().map(delta -> new MergeConflict(delta.message(), true, false));
    }

    @Override
    public String append(Write write) {
        return insertColumns(shared(write));
    }

    @Override
    public String merge(Write write) {
        Props config = write.config();
        String target = config.text("target_alias", DEST);
        String source = config.text("source_alias", SOURCE);
        boolean evolves = config.flag("merge_with_schema_evolution", false);
        if (evolves) {
            among(write.tables().sourceColumns(), write.tables().targetColumns(), false)
                    .forEach(write.tables()::addColumn);
        }
        List<Column> stored = write.tables().targetColumns();
        List<Column> written = evolves || watchesSchema(config) ? write.tables().sourceColumns() : stored;
        List<String> updated = updateColumns(
                write.withColumns(config.list("merge_exclude_columns").isEmpty() ? written : stored));
        StringBuilder sql = new StringBuilder(mergeOn(
                write,
                target,
                source,
                key -> source + "." + quote(key) + " is not distinct from " + target + "." + quote(key)));
        if (!config.flag("skip_matched_step", false)) {
            sql.append(clause(
                    config, "matched", update(updated.stream().map(this::quote).toList(), source)));
        }
        if (!config.flag("skip_not_matched_step", false)) {
            sql.append(clause(config, "not_matched", insert(written, source)));
        }
        String action = config.text("not_matched_by_source_action", "").strip();
        if (action.equalsIgnoreCase("delete") || Names.lower(action).startsWith("update")) {
            // DuckDB takes no alias before a column that is assigned to.
            sql.append(clause(
                    config,
                    "not_matched_by_source",
                    action.replaceAll("(?i)(\\bset\\s+|,\\s*)" + Pattern.quote(target) + "\\.(?=[\\w`]+\\s*=)", "$1")));
        }
        return sql.toString();
    }

    private static String clause(Props config, String when, String action) {
        String condition = config.text(when + "_condition", "");
        return "\nwhen " + when.replace('_', ' ') + (condition.isEmpty() ? "" : " and (" + condition + ")") + "\nthen "
                + action;
    }

    /** The predicates choose among the incoming rows. */
    @Override
    public String deleteInsert(Write write) {
        List<String> predicates = write.config().texts("incremental_predicates");
        return replaceOn(
                asStored(write),
                write.keys(),
                predicates.isEmpty() ? "" : " where " + String.join(" and ", predicates));
    }

    @Override
    public String insertOverwrite(Write write) {
        List<String> partitions = Stream.of("partition_by", "liquid_clustered_by")
                .flatMap(option -> write.config().texts(option).stream())
                .toList();
        return partitions.isEmpty() || !write.flags().flag("use_replace_on_for_insert_overwrite", true)
                ? replaceAll(byName(write))
                : replaceOn(shared(write), partitions, "");
    }

    @Override
    public String replaceWhere(Write write) {
        if (write.conditions().isEmpty()) {
            return insertColumns(byName(write));
        }
        String condition = String.join(" and ", write.conditions());
        if (write.brings("not coalesce(" + condition + ", false)")) {
            throw new DbtError(
                    "Written data does not conform to the replaceWhere condition: the increment has a row outside "
                            + condition + ".");
        }
        return replace(byName(write), write.target(), condition);
    }

    @Override
    public String microbatch(Write write) {
        String eventTime = "cast(" + write.config().text("event_time", "") + " as timestamp)";
        List<String> predicates = new ArrayList<>(write.predicateList());
        predicates.add(windowFilter(eventTime, write.batch()));
        return replaceWhere(write.withPredicates(predicates));
    }

    @Override
    public void checkDropColumns(Props config) {
        if (config.child("tblproperties")
                        .text("delta.columnMapping.mode", "none")
                        .equals("none")
                && !config.text("table_format", "").equals("iceberg")) {
            throw new DbtError(
                    "Delta does not support dropping columns without the table property delta.columnMapping.mode. Set it to 'name'.");
        }
    }

    private static Write byName(Write write) {
        return write.withColumns(write.tables().sourceColumns());
    }

    private static Write shared(Write write) {
        return write.withColumns(
                among(write.tables().targetColumns(), write.tables().sourceColumns(), true));
    }

    private static List<Column> among(List<Column> columns, List<Column> others, boolean present) {
        return columns.stream()
                .filter(column ->
                        present == others.stream().map(Column::name).anyMatch(column.name()::equalsIgnoreCase))
                .toList();
    }
}
