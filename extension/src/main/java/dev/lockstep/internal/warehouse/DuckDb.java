package dev.lockstep.internal.warehouse;

import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** dbt-duckdb. */
final class DuckDb extends Warehouse {
    DuckDb() {
        super("duckdb");
    }

    @Override
    public boolean isStrictAboutTransactions() {
        return true;
    }

    @Override
    public boolean isTransactional(Props profile, Props flags) {
        return !profile.flag("disable_transactions", false);
    }

    @Override
    public String mergeMacro() {
        return "duckdb__get_merge_sql";
    }

    @Override
    public boolean hasIndexes() {
        return true;
    }

    @Override
    public boolean copiesSeeds() {
        return true;
    }

    @Override
    public Set<String> strategies() {
        return Set.of("append", "delete+insert", "merge", "microbatch");
    }

    @Override
    public String defaultStrategy(boolean keyed) {
        return "delete+insert";
    }

    @Override
    public void validateBuild(Props config) {
        for (String option : List.of("partitioned_by", "partition_by", "sorted_by", "sort_by")) {
            if (!config.list(option).stream().allMatch(String.class::isInstance)) {
                throw new DbtError(option + " must be a list of strings or a string.");
            }
        }
    }

    @Override
    public String deleteInsert(Write write) {
        if (write.keys().isEmpty()) {
            return append(write);
        }
        String delete = "delete from " + write.target();
        if (write.keyIsList()) {
            String matches = write.keys().stream()
                    .map(key -> write.source() + "." + key + " = DBT_INCREMENTAL_TARGET." + key)
                    .collect(Collectors.joining(" and "));
            delete += " as DBT_INCREMENTAL_TARGET using " + write.source() + " where (" + matches
                    + write.andEachPredicate() + ")";
        } else {
            delete += " where (" + write.key() + ") in (select (" + write.key() + ") from " + write.source() + ")"
                    + write.andEachPredicate();
        }
        return delete + ";\n" + append(write);
    }

    @Override
    public String merge(Write write) {
        return new DuckDbMerge(this, write).sql();
    }

    @Override
    public String microbatch(Write write) {
        if (!write.keys().isEmpty()) {
            throw new DbtError(
                    "microbatch incremental strategy does not support 'unique_key' on DuckDB, where each batch"
                            + " replaces its window. Remove 'unique_key' or use incremental_strategy='merge'.");
        }
        String inWindow = windowFilter(write.config().text("event_time", ""), write.batch());
        String predicates = write.conditions().isEmpty() ? "" : " and " + allOf(write.conditions());
        return "delete from " + write.target() + " where " + inWindow + predicates + ";\n" + append(write) + " where "
                + inWindow;
    }
}
