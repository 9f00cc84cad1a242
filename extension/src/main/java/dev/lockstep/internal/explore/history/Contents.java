package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.explore.promise.Promises;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows that the inputs hold at some point of a history. */
public final class Contents {
    private record Stored(Row row, LocalDateTime loadedAt) {}

    private final List<Stored> stored = new ArrayList<>();

    static Contents after(History history) {
        Contents contents = new Contents();
        history.steps().forEach(step -> step.changes().forEach(change -> contents.apply(change, step)));
        return contents;
    }

    /** Gives the row that the change replaces or deletes; null if there is none. A delete takes all equal rows. */
    public @Nullable Row apply(Change change, Step step) {
        if (change.reorders()) {
            return null;
        }
        Row row = change.row();
        Predicate<Stored> target = old -> row.isVersionOf(old.row()) || (change.deletes() && row.equals(old.row()));
        Row before = stored.stream().filter(target).map(Stored::row).findFirst().orElse(null);
        stored.removeIf(target);
        if (!change.deletes()) {
            stored.add(new Stored(row, step.loadedAt()));
        }
        return before;
    }

    public List<Row> of(InputTable table) {
        return stored.stream()
                .map(Stored::row)
                .filter(row -> row.table().equals(table))
                .toList();
    }

    /** As in dbt's tests, NULLs may repeat in a unique column, but not in a unique combination. */
    boolean isUnique(InputTable table, List<Field> key) {
        Set<List<@Nullable Object>> seen = new HashSet<>();
        Field stamp = table.loadedAt();
        return stored.stream()
                .filter(each -> each.row().table().equals(table))
                .map(each -> (stamp == null ? each.row() : each.row().with(stamp, each.loadedAt())).project(key))
                .allMatch(cells -> (cells.size() == 1 && cells.get(0) == null) || seen.add(cells));
    }

    /** Whether the row's value is NULL or among the parent's. */
    boolean hasParent(Row row, InputTable.Link link, Promises promises) {
        InputTable parent = promises.table(link.parent());
        Field key = parent.field(link.parentField()).orElseThrow();
        Object value = row.get(link.field());
        return value == null || of(parent).stream().anyMatch(candidate -> value.equals(candidate.get(key)));
    }
}
