package dev.lockstep.internal.materialize;

import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;

/** Is told what a run does, as it does it. */
public interface RunObserver {
    RunObserver NONE = new RunObserver() {};

    /** The node's SQL, in the warehouse's dialect; once for each microbatch. */
    default void compiled(Node node, Located sql) {}

    /** The node's query has run, and its rows are in the DuckDB table of this name until the call returns. */
    default void selected(Node node, String table, boolean incremental) {}

    /** A DuckDB statement has run, and changed this many rows; -1 if it gives no count. */
    default void executed(String sql, long changed) {}

    /** Of the rows that the merge just executed has changed, it deleted this many. */
    default void mergeDeleted(String sql, long rows) {}
}
