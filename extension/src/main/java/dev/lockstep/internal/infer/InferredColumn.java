package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.diff.Column;

/**
 * A column of an input.
 *
 * @param read whether the SQL names it; passing through {@code select *} does not count
 */
public record InferredColumn(String name, String duckDbType, Origin origin, boolean read) {
    public Column column() {
        return new Column(name, duckDbType);
    }
}
