package dev.lockstep.internal.spec;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How dbt is invoked for every run of a scenario.
 *
 * @param warehouse null for the profile's type
 * @param target null for the profile's
 * @param vars plain Java values as YAML gives them; a value may be null
 * @param env all that {@code env_var()} can see
 * @param functions DuckDB {@code create macro} statements that stand in for functions of the warehouse
 * @param hooks text that a hook contains, to the SQL that runs in its place; empty SQL skips the hook
 */
public record Settings(
        @Nullable String warehouse,
        @Nullable String target,
        Map<String, Object> vars,
        Map<String, String> env,
        List<String> functions,
        Map<String, String> hooks) {
    public static final Settings DEFAULT = new Settings(null, null, Map.of(), Map.of(), List.of(), Map.of());
}
