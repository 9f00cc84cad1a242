package dev.lockstep.internal.explore.history;

/** A row that is written, in place of its stored version if it has one, or else a row that is deleted. */
public record Change(Row row, boolean deletes) {
    Change with(Row other) {
        return new Change(other, deletes);
    }
}
