package dev.lockstep.internal.explore.history;

/** One thing that happens to a table. */
public record Change(Action action, Row row) {
    public enum Action {
        /** The row is added, or takes the place of its stored version. */
        WRITE,
        DELETE,
        /** The row's table is stored in another order, which no warehouse promises to keep. The cells mean nothing. */
        REORDER
    }

    public boolean deletes() {
        return action == Action.DELETE;
    }

    public boolean reorders() {
        return action == Action.REORDER;
    }

    Change with(Row other) {
        return reorders() ? this : new Change(action, other);
    }
}
