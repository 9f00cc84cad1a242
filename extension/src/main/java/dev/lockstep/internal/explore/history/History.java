package dev.lockstep.internal.explore.history;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What happens to a model's inputs, run by run. */
public record History(List<Step> steps) {
    /** How many rows are written or deleted. */
    public int size() {
        return (int) rows().count();
    }

    public Stream<Row> rows() {
        return steps.stream()
                .flatMap(step -> step.changes().stream())
                .filter(change -> !change.reorders())
                .map(Change::row);
    }

    public History firstSteps(int count) {
        return new History(steps.subList(0, Math.min(count, steps.size())));
    }

    /** Every clock, load time and event time, in order. */
    List<LocalDateTime> instants() {
        return Stream.concat(
                        steps.stream()
                                .flatMap(step ->
                                        step.writes() ? Stream.of(step.now(), step.loadedAt()) : Stream.of(step.now())),
                        rows().flatMap(Row::times))
                .distinct()
                .sorted()
                .toList();
    }

    /** With these steps in the place of one. */
    History replacing(int index, Step... others) {
        List<Step> changed = new ArrayList<>(steps);
        changed.remove(index);
        changed.addAll(index, List.of(others));
        return new History(changed);
    }

    History mapRows(UnaryOperator<Row> map) {
        return new History(steps.stream()
                .map(step -> step.with(step.changes().stream()
                        .map(change -> change.with(map.apply(change.row())))
                        .toList()))
                .toList());
    }

    History mapTimes(UnaryOperator<LocalDateTime> move) {
        return new History(mapRows(row -> row.mapTimes(move)).steps.stream()
                .map(step -> new Step(
                        move.apply(step.now()),
                        move.apply(step.writes() ? step.loadedAt() : step.now()),
                        step.changes()))
                .toList());
    }
}
