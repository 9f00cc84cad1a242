package dev.lockstep.assertions.internal.check;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One thing that must hold of a model's table. An empty key means the scenario's or the model's own. */
public sealed interface Check {
    /** As users write it, such as {@code matchesFullRefresh}. */
    default String name() {
        String type = getClass().getSimpleName();
        return Character.toLowerCase(type.charAt(0)) + type.substring(1);
    }

    record NoDuplicateKeys(List<String> key) implements Check {}

    record NoNullKeys(List<String> key) implements Check {}

    /** The full refresh runs with {@code vars} over the scenario's. */
    record MatchesFullRefresh(Map<String, Object> vars) implements Check {}

    record IdempotentUnderRerun() implements Check {}

    record MatchesModel(String model) implements Check {}

    record MatchesQuery(String sql) implements Check {}

    record ReturnsNoRows(String sql) implements Check {}

    record PassesDbtTests() implements Check {}

    /** Holds after the last batch unless one is named; so do the other checks on a single state. */
    record HasRows(String table) implements Check {}

    record HasRowCount(long count) implements Check {}

    /** Each column is a name, or a name, a space and a type. */
    record HasColumns(List<String> columns) implements Check {}

    /** The run fails, with {@code text} in its message. */
    record Fails(String text) implements Check {}

    /** About how many rows the incremental runs handle, or the one run that is named. */
    sealed interface OnWork extends Check {}

    sealed interface AtMost extends OnWork {
        long rows();
    }

    record SelectsAtMost(long rows) implements AtMost {}

    record DeletesAtMost(long rows) implements AtMost {}

    record WritesAtMost(long rows) implements AtMost {}

    record SelectsLessThanFullRefresh() implements OnWork {}

    record SurvivesExploration() implements Check {}

    record ToleratesLateness(Duration lateness) implements Check {}
}
