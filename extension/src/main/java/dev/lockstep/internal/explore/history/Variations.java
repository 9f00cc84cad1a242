package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.aim.Clues;
import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.InputTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** Histories that give the columns each of their values: all at once, and then one at a time. */
final class Variations {
    private static final Duration HOUR = Duration.ofHours(1);
    private static final int MOST_AT_ONCE = 12;
    private static final int MIXTURES = 3;

    /** Gives one column of a row another value. */
    private record Edit(InputTable table, Field field, int rank, BiFunction<Draft, Row, Row> apply) {}

    private final Stock stock;
    private final Palette palette;

    Variations(Stock stock) {
        this.stock = stock;
        this.palette = stock.palette();
    }

    /** For the start of a search: few histories with many rows. */
    List<Template> together() {
        List<Template> templates = new ArrayList<>();
        for (InputTable table : stock.promises().read()) {
            List<Edit> edits = edits(table).stream().limit(MOST_AT_ONCE).toList();
            templates.add(Template.of("values", stock, draft -> insertTwice(draft, edits)));
            if (table.isUpdatable()) {
                templates.add(Template.of("updates", stock, draft -> updateEach(draft, table, edits)));
            }
            List<Field> aimed = table.data().stream()
                    .filter(field -> !field.isTime() && !palette.aimed(field).isEmpty())
                    .toList();
            for (int i = 0; i < MIXTURES && aimed.size() > 1; i++) {
                int choice = i;
                templates.add(Template.of("conditions", stock, draft -> meetAll(draft, table, aimed, choice)));
            }
        }
        return templates;
    }

    /** Where one fault would hide another in the histories of {@link #together}. */
    List<Template> apart() {
        List<Template> templates = new ArrayList<>();
        List<Edit> edits = stock.promises().read().stream()
                .flatMap(table -> edits(table).stream())
                .sorted(Comparator.comparingInt(Edit::rank))
                .toList();
        for (Edit edit : edits) {
            InputTable table = edit.table();
            if (table.canChange(edit.field())) {
                templates.add(Template.of(
                        "update of " + edit.field().name(),
                        stock,
                        draft -> draft.all(1)
                                .run(HOUR)
                                .updateFirst(table, row -> edit.apply().apply(draft, row))
                                .run(HOUR)
                                .updateFirst(
                                        table,
                                        row -> row.with(
                                                edit.field(),
                                                draft.row(table, 1, 1).get(edit.field())))));
            }
            templates.add(
                    Template.of("value of " + edit.field().name(), stock, draft -> insertTwice(draft, List.of(edit))));
        }
        return templates;
    }

    private static void insertTwice(Draft draft, List<Edit> edits) {
        draft.all(1);
        edits.forEach(edit -> draft.insert(edit.apply().apply(draft, draft.row(edit.table(), 1, 1))));
        draft.run(HOUR);
        edits.forEach(edit -> draft.insert(edit.apply().apply(draft, draft.row(edit.table(), 1, 2))));
        draft.run(HOUR).all(1);
    }

    private static void updateEach(Draft draft, InputTable table, List<Edit> edits) {
        draft.all(1);
        edits.forEach(edit -> draft.insert(draft.row(table, 1, 1)));
        List<Row> stored = draft.run(HOUR).stored(table);
        for (int i = 0; i < Math.min(edits.size(), stored.size()); i++) {
            Edit edit = edits.get(i);
            draft.update(stored.get(i), row -> edit.apply().apply(draft, row));
        }
    }

    /** A row that meets a condition on each column, beside rows that miss just one of them. */
    private void meetAll(Draft draft, InputTable table, List<Field> aimed, int choice) {
        draft.all(1).run(HOUR);
        Row meeting = draft.row(table, 1, 1);
        for (Field field : aimed) {
            List<Clues.Value> values = palette.aimed(field).stream()
                    .sorted(Comparator.comparing(value -> !value.meets()))
                    .toList();
            meeting = meeting.with(field, values.get(choice % values.size()).text());
        }
        draft.insert(meeting);
        for (Field field : aimed) {
            draft.insert(meeting.with(field, palette.variant(field, meeting.get(field), 2)));
        }
        draft.run(HOUR).insert(meeting.mapTimes(time -> draft.load()));
    }

    /** Every column's first value comes before any column's second, and columns that no SQL names come last. */
    private List<Edit> edits(InputTable table) {
        List<Edit> edits = new ArrayList<>();
        for (Field field : table.data()) {
            List<BiFunction<Draft, Row, Row>> ways = new ArrayList<>();
            if (field.isTime()) {
                ways.add((draft, row) -> row.with(field, draft.load()));
                ways.add((draft, row) -> row.with(field, draft.load().minusDays(1)));
                if (!field.notNull()) {
                    ways.add((draft, row) -> row.with(field, null));
                }
            } else {
                palette.all(table, field).stream()
                        .filter(value -> !Objects.equals(
                                value, stock.baseline().row(table).get(field)))
                        .forEach(value -> ways.add((draft, row) -> row.with(field, value)));
            }
            for (int i = 0; i < ways.size(); i++) {
                edits.add(new Edit(table, field, palette.matters(field) ? i : i + MOST_AT_ONCE, ways.get(i)));
            }
        }
        edits.sort(Comparator.comparingInt(Edit::rank));
        return edits;
    }
}
