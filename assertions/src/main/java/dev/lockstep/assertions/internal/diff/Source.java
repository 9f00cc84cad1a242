package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A side whose columns are known.
 *
 * @param rows SQL from the word {@code from} on, with the row filter
 */
record Source(String label, String rows, List<Column> columns) {
    List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    @Nullable
    Column find(String name) {
        String lower = Names.lower(name);
        return columns.stream()
                .filter(column -> Names.lower(column.name()).equals(lower))
                .findFirst()
                .orElse(null);
    }

    /** The key's columns, each of which must exist. */
    List<Column> key(List<String> key) {
        return Comparison.resolve(key, names(), "key column").stream()
                .map(name -> Objects.requireNonNull(find(name)))
                .toList();
    }
}
