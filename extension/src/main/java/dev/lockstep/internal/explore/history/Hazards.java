package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.promise.Hazard;
import dev.lockstep.internal.explore.promise.InputTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A history for each thing that is known to break incremental models, the commonplace ones first. */
final class Hazards {
    private static final Duration SOON = Duration.ZERO;
    private static final Duration MOMENT = Duration.ofMinutes(10);
    private static final Duration HOUR = Duration.ofHours(1);
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration LONG = Duration.ofDays(200);

    private final Stock stock;
    private final List<InputTable> tables;
    private final List<Template> templates = new ArrayList<>();

    private Hazards(Stock stock) {
        this.stock = stock;
        this.tables = stock.promises().read();
    }

    static List<Template> common(Stock stock) {
        Hazards hazards = new Hazards(stock);
        hazards.add("steady", draft -> draft.all(1).run(DAY).all(2).run(DAY));
        hazards.addOptedIn();
        hazards.addDelays();
        hazards.addArrivals();
        hazards.addUpdates();
        hazards.addLags();
        hazards.add("empty first run", draft -> draft.run(HOUR).all(1).run(HOUR).all(2));
        // Rows that tie within one load are left alone: every build has the same choice between them.
        hazards.each("tie in another order", table -> true, (draft, table) -> {
            Row version = draft.row(table, 1, 2);
            draft.all(1).run(SOON).loadedEarly().insert(version).run(HOUR).reorder(table);
        });
        return hazards.templates;
    }

    static List<Template> boundaries(Stock stock) {
        Hazards hazards = new Hazards(stock);
        hazards.addBoundaries();
        // A cutoff that is rounded to a day is tightest just as the day begins.
        Hazards atMidnight = new Hazards(stock.fromMidnight());
        atMidnight.addDelays();
        atMidnight.each(
                "late row of a stored day",
                Hazards::isTimed,
                (draft, table) -> draft.all(1, table)
                        .insert(late(draft.row(table, 1, 1), MOMENT))
                        .run(SOON)
                        .loadedEarly()
                        .insert(late(draft.row(table, 1, 2), MOMENT)));
        return Stream.concat(atMidnight.templates.stream(), hazards.templates.stream())
                .toList();
    }

    private void addOptedIn() {
        each(
                "split load",
                has(Hazard.SPLIT_LOADS),
                (draft, table) -> draft.all(1)
                        .run(SOON)
                        .split()
                        .insert(draft.row(table, 1, 2))
                        .insert(draft.row(table, 2, 1)));
        each(
                "future row",
                has(Hazard.FUTURE_ROWS),
                (draft, table) -> draft.all(1, table)
                        .insert(late(draft.row(table, 1, 1), LONG.negated()))
                        .run(HOUR)
                        .all(2));
        each("delete", has(Hazard.DELETES), (draft, table) -> {
            draft.all(1).insert(draft.row(table, 1, 2)).all(2).run(HOUR);
            draft.stored(table).stream().limit(1).forEach(draft::delete);
            draft.run(HOUR).stored(table).forEach(draft::delete);
            draft.run(HOUR).all(1);
        });
    }

    private void addDelays() {
        add("clock gap", draft -> draft.all(1).run(LONG).loadedEarly().all(2).run(SOON));
        for (Duration gap : stock.timing().readsClock() ? List.of(SOON, LONG) : List.of(SOON)) {
            each(
                    "late row",
                    Hazards::isTimed,
                    (draft, table) -> draft.all(1)
                            .run(gap)
                            .loadedEarly()
                            .all(2, table)
                            .insert(late(draft.row(table, 2, 1), longest())));
        }
    }

    private void addArrivals() {
        add("lower id", draft -> draft.all(2).run(DAY).all(1));
        each(
                "same group",
                table -> true,
                (draft, table) -> draft.all(1)
                        .run(HOUR)
                        .insert(draft.row(table, 1, 2))
                        .run(DAY)
                        .insert(draft.row(table, 1, 3)));
        each(
                "older version",
                Hazards::isTimed,
                (draft, table) -> draft.all(1)
                        .run(SOON)
                        .insert(late(draft.row(table, 1, 2), HOUR))
                        .run(SOON)
                        .insert(late(draft.row(table, 1, 3), longest())));
        each(
                "nulls",
                table -> true,
                (draft, table) -> draft.all(1)
                        .insert(nulled(draft.row(table, 2, 1), false))
                        .run(HOUR)
                        .insert(nulled(draft.row(table, 2, 2), false))
                        .insert(nulled(draft.row(table, 3, 1), true)));
        each(
                "repeats",
                table -> true,
                (draft, table) -> draft.all(1)
                        .run(HOUR)
                        .insert(late(draft.row(table, 1, 2), MOMENT))
                        .insert(draft.row(table, 1, 3))
                        .insert(draft.row(table, 1, 3)));
        each("tie", Hazards::isTimed, (draft, table) -> {
            Row first = draft.row(table, 1, 1);
            Row other = draft.row(table, 2, 1);
            Row version = draft.row(table, 1, 2);
            draft.all(1).run(SOON).loadedEarly().all(2, table).insert(other);
            draft.run(SOON).loadedEarly().insert(version).insert(first);
        });
        add(
                "load behind the last run",
                draft -> draft.loadedAt(draft.now().minus(HOUR))
                        .all(1)
                        .run(SOON)
                        .loadedEarly()
                        .all(2));

        add("long silence", draft -> draft.all(1).run(LONG).all(1).all(2).run(LONG));
    }

    private void addUpdates() {
        each(
                "update",
                InputTable::isUpdatable,
                (draft, table) -> draft.all(1)
                        .run(HOUR)
                        .updateFirst(table, stored -> keepingTimes(draft.row(table, 1, 2), stored))
                        .run(DAY)
                        .updateFirst(table, stored -> draft.row(table, 2, 3)));
        each(
                "update of an old row",
                InputTable::isUpdatable,
                (draft, table) -> draft.all(1, table)
                        .insert(late(draft.row(table, 1, 1), table.maxLateness() == null ? longest() : Duration.ZERO))
                        .run(SOON)
                        .all(2)
                        .run(LONG)
                        .updateFirst(table, stored -> keepingTimes(draft.row(table, 1, 2), stored)));
        each(
                "update to an older time",
                table -> table.isUpdatable() && isTimed(table),
                (draft, table) ->
                        draft.all(1).run(SOON).updateFirst(table, stored -> late(draft.row(table, 1, 2), DAY)));
    }

    private void addLags() {
        Predicate<InputTable> several = table -> tables.size() > 1;
        each("input lags", several, (draft, table) -> {
            draft.all(2).run(HOUR);
            Row delayed = draft.row(table, 1, 1);
            draft.run(HOUR).all(1, table).run(SOON).insert(delayed);
        });
        each(
                "input leads",
                several,
                (draft, table) -> draft.all(2)
                        .run(HOUR)
                        .insert(draft.row(table, 1, 1))
                        .run(HOUR)
                        .all(1, table));
    }

    /** Each interval of the model: a group that straddles it, and rows a second to either side of it. */
    private void addBoundaries() {
        for (Duration length : stock.timing().lengths()) {
            each(
                    "straddle",
                    table -> true,
                    (draft, table) -> draft.all(1)
                            .run(HOUR.multipliedBy(2))
                            .insert(draft.row(table, 1, 2))
                            .idle(length.minus(HOUR))
                            .all(2)
                            .insert(draft.row(table, 1, 3)));
            each("boundary", Hazards::isTimed, (draft, table) -> {
                Row first = draft.row(table, 1, 1);
                draft.all(1).run(SOON).loadedEarly();
                for (int seconds = -1; seconds <= 1; seconds++) {
                    Row row = keepingTimes(draft.row(table, 3 + seconds, 1), first);
                    draft.all(3 + seconds, table).insert(late(row, length.plusSeconds(seconds)));
                }
            });
            each("around the clock", Hazards::isTimed, (draft, table) -> {
                for (int quarter = 0; quarter < 4; quarter++) {
                    (quarter == 0 ? draft : draft.run(HOUR.multipliedBy(6)))
                            .all(1, table)
                            .insert(draft.row(table, 1, 1 + quarter));
                }
                draft.idle(length.minusHours(18)).all(2).run(DAY).all(3);
            });
            add(
                    "clock boundary",
                    draft -> draft.all(1).idle(length.plusSeconds(1)).all(1).run(SOON));
        }
    }

    private Duration longest() {
        return Collections.min(List.of(LONG, stock.timing().reach()));
    }

    private void each(String name, Predicate<InputTable> applies, BiConsumer<Draft, InputTable> writing) {
        tables.stream().filter(applies).forEach(table -> add(name, draft -> writing.accept(draft, table)));
    }

    private void add(String name, Consumer<Draft> writing) {
        templates.add(Template.of(name, stock, writing));
    }

    private static Predicate<InputTable> has(Hazard hazard) {
        return table -> table.hazards().contains(hazard);
    }

    private static boolean isTimed(InputTable table) {
        return !table.eventTimes().isEmpty();
    }

    private static Row late(Row row, Duration lateness) {
        return row.mapTimes(time -> time.minus(lateness));
    }

    private static Row keepingTimes(Row row, Row source) {
        return Row.of(row.table(), field -> field.isTime() ? source.get(field) : row.get(field));
    }

    private static Row nulled(Row row, boolean timesToo) {
        return Row.of(row.table(), field -> field.notNull() || (field.isTime() && !timesToo) ? row.get(field) : null);
    }
}
