package dev.lockstep.internal.explore;

import dev.lockstep.internal.explain.FailureKind;
import dev.lockstep.internal.explore.history.Change;
import dev.lockstep.internal.explore.history.Contents;
import dev.lockstep.internal.explore.history.History;
import dev.lockstep.internal.explore.history.Row;
import dev.lockstep.internal.explore.history.Step;
import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.Hazard;
import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.spec.Durations;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The promises that would rule a shrunk history out. Shrinking has left only the liberties that its fault needs. */
final class Remedies {
    private final Subject subject;
    private final @Nullable Lateness measured;
    private final Set<String> lines = new LinkedHashSet<>();

    private Remedies(Subject subject, @Nullable Lateness measured) {
        this.subject = subject;
        this.measured = measured;
    }

    static List<String> of(Subject subject, History history, @Nullable FailureKind kind, @Nullable Lateness measured) {
        Remedies remedies = new Remedies(subject, measured);
        Contents contents = new Contents();
        Step previous = null;
        for (Step step : history.steps()) {
            for (Change change : step.changes()) {
                InputTable table = change.row().table();
                List<Row> others = contents.of(table);
                Row before = contents.apply(change, step);
                if (change.deletes()) {
                    remedies.withoutHazard(table, Hazard.DELETES);
                } else if (table.read() && !change.reorders()) {
                    remedies.ofRow(change.row(), before, step);
                    remedies.ofRepeat(change.row(), others, kind);
                }
                if (previous != null && previous.writes() && step.loadedAt().equals(previous.loadedAt())) {
                    remedies.withoutHazard(table, Hazard.SPLIT_LOADS);
                }
            }
            boolean missedItsRun =
                    previous != null && step.writes() && step.loadedAt().isBefore(previous.now());
            if (kind == FailureKind.CLOCK_WINDOW_GAP || missedItsRun) {
                remedies.ofGap(previous, step);
            }
            previous = step;
        }
        return List.copyOf(remedies.lines);
    }

    private void ofRow(Row row, @Nullable Row before, Step step) {
        InputTable table = row.table();
        for (Field field : table.data()) {
            Object cell = row.get(field);
            if (cell == null
                    && subject.stock().palette().matters(field)
                    && subject.stock().baseline().row(table).get(field) != null) {
                add(table, "columns: [{name: " + field.name() + ", data_tests: [not_null]}]");
            }
            if (before != null
                    && !Objects.equals(cell, before.get(field))
                    && !(before.get(field) != null && step.loadedAt().equals(cell))) {
                add(table, meta("immutable: [" + field.name() + "]"));
            }
            if (cell instanceof LocalDateTime time && time.isAfter(step.loadedAt())) {
                withoutHazard(table, Hazard.FUTURE_ROWS);
            } else if (cell instanceof LocalDateTime time
                    && !(field.isDate()
                            && time.toLocalDate().equals(step.loadedAt().toLocalDate()))) {
                ofLateness(table, Duration.between(time, step.loadedAt()));
            }
        }
    }

    private void ofLateness(InputTable table, Duration lateness) {
        Duration tolerated = measured == null ? null : measured.tolerated();
        if (!lateness.isZero()) {
            Duration bound = tolerated != null && tolerated.compareTo(lateness) < 0 ? tolerated : Duration.ZERO;
            add(table, meta("max_lateness: " + Durations.format(bound).replace(",", "")));
        }
    }

    /** A repeated identifier is worth ruling out only where the model takes it for a key. */
    private void ofRepeat(Row row, List<Row> others, @Nullable FailureKind kind) {
        List<String> key = subject.model().config().texts("unique_key");
        if (kind == FailureKind.DUPLICATE_IN_INCREMENT && key.size() == 1) {
            row.table()
                    .field(key.get(0))
                    .filter(field -> !row.table().uniques().contains(List.of(field))
                            && others.stream().anyMatch(other -> Objects.equals(other.get(field), row.get(field))))
                    .ifPresent(
                            field -> add(row.table(), "columns: [{name: " + field.name() + ", data_tests: [unique]}]"));
        }
    }

    private void ofGap(@Nullable Step previous, Step step) {
        LocalDateTime since = Stream.concat(Stream.ofNullable(previous).map(Step::now), Stream.of(step.loadedAt()))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Stream.of(Duration.ofDays(1), Duration.ofHours(1))
                .filter(gap -> gap.compareTo(Duration.between(since, step.now())) < 0)
                .findFirst()
                .ifPresent(
                        gap -> lines.add(subject.model().name() + ": " + meta("runs_every: " + Durations.format(gap))));
    }

    private void withoutHazard(InputTable table, Hazard hazard) {
        add(
                table,
                meta(table.hazards().stream()
                        .filter(other -> other != hazard)
                        .map(Hazard::word)
                        .sorted()
                        .collect(Collectors.joining(", ", "hazards: [", "]"))));
    }

    private void add(InputTable table, String yaml) {
        lines.add(table.name() + ": " + yaml);
    }

    private static String meta(String setting) {
        return "meta: {lockstep: {" + setting + "}}";
    }
}
