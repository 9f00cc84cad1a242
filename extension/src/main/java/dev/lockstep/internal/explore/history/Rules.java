package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.aim.Timing;
import dev.lockstep.internal.explore.promise.Hazard;
import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.explore.promise.Promises;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether a history keeps every promise. Whatever is generated or shrunk has passed here. */
public record Rules(Promises promises, Timing timing) {
    public boolean allow(History history) {
        Contents contents = new Contents();
        LocalDateTime lastRun = null;
        LocalDateTime lastLoad = null;
        for (Step step : history.steps()) {
            if (!runsInTime(step.now(), lastRun) || (step.writes() && !loadsInTime(step, lastRun, lastLoad))) {
                return false;
            }
            List<Row> touched = new ArrayList<>();
            for (Change change : step.changes()) {
                Row before = contents.apply(change, step);
                // A batch's inserts come before its updates and deletes, so it may touch a row only once.
                boolean again = touched.stream()
                        .anyMatch(row -> row.isVersionOf(change.row())
                                || (row.equals(change.row())
                                        && step.changes().contains(new Change(Change.Action.DELETE, row))));
                boolean splitUpdate =
                        before != null && step.writes() && step.loadedAt().equals(lastLoad);
                if (again || splitUpdate || !isAllowed(change, before, step.loadedAt())) {
                    return false;
                }
                touched.add(change.row());
            }
            if (!promises.tables().stream().allMatch(table -> passesItsTests(table, contents))) {
                return false;
            }
            lastRun = step.now();
            lastLoad = step.writes() ? step.loadedAt() : lastLoad;
        }
        List<LocalDateTime> instants = history.instants();
        return instants.isEmpty() || within(instants.get(0), instants.get(instants.size() - 1), Promises.LONGEST_SPAN);
    }

    private boolean runsInTime(LocalDateTime now, @Nullable LocalDateTime lastRun) {
        return lastRun == null
                ? !now.isBefore(timing.earliestRun())
                : within(lastRun, now, promises.longestGap()) && !now.isBefore(lastRun.plus(promises.shortestGap()));
    }

    private boolean loadsInTime(Step step, @Nullable LocalDateTime lastRun, @Nullable LocalDateTime lastLoad) {
        LocalDateTime load = step.loadedAt();
        if (!load.equals(load.truncatedTo(promises.loadGrain())) || !within(load, step.now(), promises.longestGap())) {
            return false;
        }
        if (load.equals(lastLoad)) {
            return step.changes().stream()
                            .allMatch(change -> change.row().table().hazards().contains(Hazard.SPLIT_LOADS))
                    && (promises.runsEvery() == null || load.equals(lastRun));
        }
        return (lastLoad == null || load.isAfter(lastLoad))
                && (promises.runsEvery() == null
                        || load.isAfter(
                                Objects.requireNonNullElse(lastRun, step.now().minus(promises.longestGap()))));
    }

    private static boolean isAllowed(Change change, @Nullable Row before, LocalDateTime load) {
        Row row = change.row();
        InputTable table = row.table();
        if (change.reorders()) {
            return true;
        }
        if (change.deletes()) {
            return row.equals(before) && table.hazards().contains(Hazard.DELETES);
        }
        Duration lateness = table.maxLateness();
        return table.data().stream()
                        .allMatch(field -> field.admits(row.get(field))
                                && (before == null
                                        || !field.immutable()
                                        || Objects.equals(before.get(field), row.get(field))))
                && row.times()
                        .allMatch(time -> time.isAfter(load)
                                ? table.hazards().contains(Hazard.FUTURE_ROWS)
                                : lateness == null || within(time, load, lateness));
    }

    private boolean passesItsTests(InputTable table, Contents contents) {
        return table.uniques().stream().allMatch(key -> contents.isUnique(table, key))
                && table.links().stream()
                        .allMatch(link ->
                                contents.of(table).stream().allMatch(row -> contents.hasParent(row, link, promises)));
    }

    private static boolean within(LocalDateTime from, LocalDateTime to, Duration most) {
        return !to.isBefore(from) && !to.isAfter(from.plus(most));
    }
}
