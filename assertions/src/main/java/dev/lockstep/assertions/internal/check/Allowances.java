package dev.lockstep.assertions.internal.check;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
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

    public Allowances ignoring(List<String> columns) {
        return new Allowances(
                Stream.concat(ignoredColumns.stream(), columns.stream())
                        .distinct()
                        .toList(),
                tolerances,
                rowFilter);
    }

    /** With no columns, for {@link #EVERY_NUMBER}. */
    public Allowances tolerating(double tolerance, List<String> columns) {
        Map<String, Double> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        all.putAll(tolerances);
        (columns.isEmpty() ? List.of(EVERY_NUMBER) : columns).forEach(column -> all.put(column, tolerance));
        return new Allowances(ignoredColumns, Collections.unmodifiableMap(all), rowFilter);
    }

    /** Rows must meet this condition as well as any earlier one. */
    public Allowances where(String condition) {
        return new Allowances(
                ignoredColumns,
                tolerances,
                rowFilter == null ? condition : "(" + rowFilter + "\n) and (" + condition + "\n)");
    }

    /** A phrase for each allowance, for a failure to repeat. */
    public List<String> phrases() {
        List<String> phrases = new ArrayList<>();
        if (!ignoredColumns.isEmpty()) {
            phrases.add("ignoring " + String.join(", ", ignoredColumns));
        }
        new TreeMap<>(tolerances)
                .forEach((column, tolerance) -> phrases.add((column.equals(EVERY_NUMBER) ? "numbers" : column)
                        + " within "
                        + BigDecimal.valueOf(tolerance).stripTrailingZeros().toPlainString()));
        if (rowFilter != null) {
            phrases.add("where " + rowFilter.replace("\n)", ")"));
        }
        return phrases;
    }
}
