package dev.lockstep.assertions.internal.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one key that have no equal on the other side; with no key, the spare copies of one row.
 *
 * @param key the cells of {@link Diff#key()}
 * @param actual the first unmatched rows of that side, with cells in the order of {@link Diff#columns()}
 * @param changedColumns the columns that differ when each side has one unmatched row, and otherwise none
 */
public record KeyDifference(
        List<@Nullable String> key,
        List<List<@Nullable String>> actual,
        List<List<@Nullable String>> expected,
        Count actualCount,
        Count expectedCount,
        List<String> changedColumns) {

    /** True totals of one side's rows with the key. */
    public record Count(long rows, long unmatched) {}
}
