package dev.lockstep.assertions.internal.check;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison was told to overlook.
 *
 * @param tolerances column to the largest absolute difference allowed; {@link #EVERY_NUMBER} stands for each number
 *     column outside the key
 * @param rowFilter a SQL condition; only rows that meet it are compared
 */
public record Allowances(
        List<String> ignoredColumns,
        Map<String, Double> tolerances,
        @Nullable String rowFilter) {
    public static final String EVERY_NUMBER = "*";
    public static final Allowances NONE = new Allowances(List.of(), Map.of(), null);
}
