package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.Hazard;
import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.explore.promise.Promises;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A history being written. What is asked of it is bent to the promises where it can be, as a time is to the latest that
 * is allowed, and otherwise left out.
 */
final class Draft {
    private static final int MOST_IDLE_RUNS = 8;
    private static final int MOST_FRESH_VALUES = 40;

    private final Stock stock;
    private final Promises promises;
    private final Palette palette;
    private final LocalDateTime horizon;
    private History history;

    Draft(Stock stock, LocalDateTime start) {
        this.stock = stock;
        this.promises = stock.promises();
        this.palette = stock.palette();
        this.horizon = start.plus(stock.timing().reach());
        LocalDateTime load = start.truncatedTo(promises.loadGrain());
        this.history = new History(List.of(new Step(start, load, List.of())));
    }

    History history() {
        if (stock.baseline().ripens()) {
            idle(stock.timing().lengths().stream()
                    .reduce(Duration.ZERO, (shorter, longer) -> longer)
                    .plusDays(32));
        }
        return history;
    }

    LocalDateTime now() {
        return last().now();
    }

    LocalDateTime load() {
        return last().loadedAt();
    }

    List<Row> stored(InputTable table) {
        return Contents.after(history).of(table);
    }

    /** Starts the next batch, which is loaded just before its run. */
    Draft run(Duration gap) {
        Duration shortest = Collections.max(
                List.of(promises.shortestGap(), promises.loadGrain().getDuration()));
        Duration longest = Collections.min(List.of(promises.longestGap(), Duration.between(now(), horizon)));
        LocalDateTime now = now().plus(Collections.max(List.of(shortest, Collections.min(List.of(gap, longest)))));
        List<Step> steps = new ArrayList<>(history.steps());
        steps.add(new Step(now, now.truncatedTo(promises.loadGrain()), List.of()));
        adopt(new History(steps));
        return this;
    }

    /** As {@link #run}, with empty runs on the way where runs may not be so far apart. */
    Draft idle(Duration time) {
        LocalDateTime until = Collections.min(List.of(now().plus(time), horizon));
        int runs = 0;
        do {
            run(Duration.between(now(), until));
        } while (now().isBefore(until) && ++runs < MOST_IDLE_RUNS);
        return this;
    }

    /** Has the current batch, which must still be empty, loaded this early or as near to it as it may be. */
    Draft loadedAt(LocalDateTime wanted) {
        ChronoUnit grain = promises.loadGrain();
        LocalDateTime after = now().minus(promises.longestGap());
        for (Step step : history.firstSteps(history.steps().size() - 1).steps()) {
            if (step.writes() || promises.runsEvery() != null) {
                after = Collections.max(List.of(after, promises.runsEvery() == null ? step.loadedAt() : step.now()));
            }
        }
        LocalDateTime load = wanted.truncatedTo(grain);
        if (!load.isAfter(after)) {
            load = after.truncatedTo(grain).plus(1, grain == ChronoUnit.DAYS ? grain : ChronoUnit.SECONDS);
        }
        return stamp(Collections.min(List.of(load, load())));
    }

    Draft loadedEarly() {
        return loadedAt(now().minus(Promises.LONGEST_GAP));
    }

    /** Makes the current batch the second part of the last load. */
    Draft split() {
        return stamp(
                history.steps().get(Math.max(0, history.steps().size() - 2)).loadedAt());
    }

    /**
     * A row that is on time. Rows of one entity agree in the columns that identify, and rows of one variant in the
     * others. A value that gets the baseline past a filter stays.
     */
    Row row(InputTable table, int entity, int variant) {
        Row base = stock.baseline().row(table);
        return Row.of(table, field -> {
            Object value = base.get(field);
            if (value instanceof LocalDateTime time) {
                return load().minus(Duration.between(time, stock.baseline().start()));
            }
            return field.isTime() || palette.isAimed(field, value)
                    ? value
                    : palette.variant(field, value, palette.identifies(table, field) ? entity : variant);
        });
    }

    /** A row of this entity in every table that the baseline fills, but for those given. */
    Draft all(int entity, InputTable... but) {
        for (InputTable table : promises.read()) {
            if (!stock.baseline().absent().contains(table) && !List.of(but).contains(table)) {
                for (int copy = 0; copy < stock.baseline().copies(); copy++) {
                    insert(row(table, entity, 1 + copy));
                }
            }
        }
        return this;
    }

    /** Adds a new row, with other values where it would repeat a unique one, and with the parents that it needs. */
    Draft insert(Row wanted) {
        Row row = timely(wanted);
        List<Row> others = stored(row.table());
        for (List<Field> key : row.table().uniques()) {
            row = unlike(row, key, others);
        }
        return write(row);
    }

    /** Writes a new version of a stored row. */
    Draft update(Row stored, UnaryOperator<Row> change) {
        InputTable table = stored.table();
        Row wanted = timely(change.apply(stored));
        return table.isUpdatable()
                ? write(Row.of(table, field -> table.canChange(field) ? wanted.get(field) : stored.get(field)))
                : this;
    }

    /** Updates the oldest row of the table, if it has one. */
    Draft updateFirst(InputTable table, UnaryOperator<Row> change) {
        stored(table).stream().findFirst().ifPresent(row -> update(row, change));
        return this;
    }

    Draft delete(Row stored) {
        add(List.of(new Change(Change.Action.DELETE, stored)));
        return this;
    }

    Draft reorder(InputTable table) {
        add(List.of(new Change(Change.Action.REORDER, Row.of(table, field -> null))));
        return this;
    }

    private Draft write(Row row) {
        List<Change> changes = new ArrayList<>();
        withParents(row, Contents.after(history), changes, promises.tables().size());
        add(changes);
        return this;
    }

    /** The depth bounds relationships that go round in a circle. */
    private void withParents(Row row, Contents contents, List<Change> changes, int depth) {
        Change change = new Change(Change.Action.WRITE, row);
        contents.apply(change, last());
        for (InputTable.Link link : row.table().links()) {
            if (!contents.hasParent(row, link, promises) && depth > 0) {
                InputTable parent = promises.table(link.parent());
                Field key = parent.field(link.parentField()).orElseThrow();
                Row added = timely(row(parent, 1, 1).with(key, row.get(link.field())));
                for (List<Field> unique : parent.uniques()) {
                    added = unique.contains(key) ? added : unlike(added, unique, contents.of(parent));
                }
                withParents(added, contents, changes, depth - 1);
            }
        }
        changes.add(change);
    }

    private Row unlike(Row row, List<Field> key, List<Row> others) {
        InputTable table = row.table();
        if (key.stream().anyMatch(table::isLoadTime) || (key.size() == 1 && row.get(key.get(0)) == null)) {
            return row;
        }
        // The last column of a key is the likeliest to count within the others.
        Field counter = key.stream()
                .reduce((earlier, later) -> table.isLinked(later) && !table.isLinked(earlier) ? earlier : later)
                .orElseThrow();
        Set<List<@Nullable Object>> taken =
                others.stream().map(other -> other.project(key)).collect(Collectors.toSet());
        Row fresh = row;
        for (int n = 1; n <= MOST_FRESH_VALUES && taken.contains(fresh.project(key)); n++) {
            fresh = row.with(
                    counter,
                    row.get(counter) instanceof LocalDateTime time
                            ? time.minus(n, counter.isDate() ? ChronoUnit.DAYS : ChronoUnit.MINUTES)
                            : palette.ordinary(counter, n));
        }
        return fresh;
    }

    /** The row with each event time brought within what its table promises. */
    private Row timely(Row row) {
        InputTable table = row.table();
        Duration lateness = Objects.requireNonNullElse(table.maxLateness(), Promises.LONGEST_SPAN);
        return Row.of(table, field -> {
            if (!(row.get(field) instanceof LocalDateTime time)) {
                return row.get(field);
            }
            LocalDateTime latest =
                    table.hazards().contains(Hazard.FUTURE_ROWS) ? time : Collections.min(List.of(time, load()));
            return Collections.max(List.of(Row.fit(field, latest), Row.ceiling(field, load().minus(lateness))));
        });
    }

    private Draft stamp(LocalDateTime load) {
        adopt(history.replacing(history.steps().size() - 1, new Step(now(), load, last().changes())));
        return this;
    }

    private void add(List<Change> changes) {
        adopt(history.replacing(history.steps().size() - 1, last().plus(changes)));
    }

    private void adopt(History next) {
        if (stock.rules().allow(next)) {
            history = next;
        }
    }

    private Step last() {
        return history.steps().get(history.steps().size() - 1);
    }
}
