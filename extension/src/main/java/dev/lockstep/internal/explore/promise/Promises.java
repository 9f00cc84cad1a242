package dev.lockstep.internal.explore.promise;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that is promised to one model.
 *
 * @param tables parents before the tables that have a relationship to them
 * @param runsEvery null if runs may come weeks apart
 */
public record Promises(List<InputTable> tables, @Nullable Duration runsEvery, List<Assumption> assumptions) {
    public static final Duration LONGEST_GAP = Duration.ofDays(13 * 7);
    public static final Duration LONGEST_SPAN = Duration.ofDays(364);
    private static final Duration SHORTEST_GAP = Duration.ofMinutes(5);

    public List<InputTable> read() {
        return tables.stream().filter(InputTable::read).toList();
    }

    public InputTable table(String name) {
        return tables.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Duration longestGap() {
        return Objects.requireNonNullElse(runsEvery, LONGEST_GAP);
    }

    public Duration shortestGap() {
        return Collections.min(List.of(SHORTEST_GAP, longestGap()));
    }

    /** The finest step between two load times that every table's column can hold. */
    public ChronoUnit loadGrain() {
        List<Field> stamps = tables.stream()
                .map(InputTable::loadedAt)
                .filter(Objects::nonNull)
                .toList();
        if (stamps.stream().anyMatch(Field::isDate)) {
            return ChronoUnit.DAYS;
        }
        return stamps.stream().allMatch(field -> field.isTime() && field.type().scale() > 0)
                ? ChronoUnit.MILLIS
                : ChronoUnit.SECONDS;
    }

    /** For measuring what the model tolerates, whatever its inputs promise. */
    public Promises lateByAnyAmount() {
        return new Promises(
                tables.stream().map(table -> table.withMaxLateness(null)).toList(), runsEvery, assumptions);
    }
}
