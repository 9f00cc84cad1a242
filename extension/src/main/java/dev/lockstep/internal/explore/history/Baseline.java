package dev.lockstep.internal.explore.history;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.explore.aim.Clues;
import dev.lockstep.internal.explore.promise.InputTable;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/**
 * Rows that reach the model's output, of which every history is a variation.
 *
 * @param rows one for each table, with event times as if it were loaded at {@code start}
 * @param absent the tables that are better left empty, as the right side of an anti-join is
 * @param copies how many rows of each table it takes
 * @param ripens whether rows show only once time has passed, as in a model of closed days
 */
public record Baseline(
        LocalDateTime start, Map<InputTable, Row> rows, Set<InputTable> absent, int copies, boolean ripens) {
    private static final int MOST_COPIES = 5;

    /** The nth guess, from 0: ordinary values, then values that meet the model's conditions, then mixtures. */
    public static Baseline guess(Rules rules, Palette palette, int n) {
        Random random = Seeds.random(0, n);
        boolean mixed = n > 3;
        List<LocalDateTime> starts = rules.timing().starts();
        LocalDateTime start = starts.get(mixed ? random.nextInt(starts.size()) : 0);
        Map<InputTable, Row> rows = new HashMap<>();
        Set<InputTable> absent = new HashSet<>();
        for (InputTable table : rules.promises().tables()) {
            rows.put(table, Row.of(table, field -> {
                List<Clues.Value> meeting =
                        palette.aimed(field).stream().filter(Clues.Value::meets).toList();
                if (!meeting.isEmpty() && (mixed ? random.nextInt(4) > 0 : n % 2 == 1)) {
                    return meeting.get(mixed ? random.nextInt(meeting.size()) : 0)
                            .text();
                }
                boolean unusual = mixed && random.nextInt(4) == 0 && !palette.identifies(table, field);
                if (field.isTime()) {
                    return start.minusHours(unusual ? 1 + random.nextInt(48) : 0);
                }
                return palette.ordinary(field, unusual ? 2 + random.nextInt(2) : 1);
            }));
            if (mixed && random.nextInt(4) == 0) {
                absent.add(table);
            }
        }
        int copies = mixed && random.nextInt(4) == 0 ? 2 + random.nextInt(MOST_COPIES - 1) : 1;
        return new Baseline(start, rows, absent, copies, mixed ? random.nextInt(4) == 0 : n > 1);
    }

    /** This baseline with a user's own rows, given as text by column name, where they keep the promises. */
    public Baseline with(Map<String, Map<String, String>> own) {
        Map<InputTable, Row> merged = new HashMap<>(rows);
        merged.replaceAll((table, row) -> Row.of(table, field -> {
            Map<String, String> cells = own.getOrDefault(table.name(), Map.of());
            String text = cells.get(Names.lower(field.name()));
            if (text == null) {
                return cells.isEmpty() || field.notNull() ? row.get(field) : null;
            }
            return field.isTime()
                    ? start
                    : field.cell(text).map(Object.class::cast).orElse(row.get(field));
        }));
        return new Baseline(start, merged, absent, copies, ripens);
    }

    Baseline startingAt(LocalDateTime other) {
        Map<InputTable, Row> moved = new HashMap<>(rows);
        moved.replaceAll((table, row) -> Row.of(
                table,
                field -> row.get(field) instanceof LocalDateTime time
                        ? time.plus(Duration.between(start, other))
                        : row.get(field)));
        return new Baseline(other, moved, absent, copies, ripens);
    }

    public Row row(InputTable table) {
        return Objects.requireNonNull(rows.get(table));
    }
}
