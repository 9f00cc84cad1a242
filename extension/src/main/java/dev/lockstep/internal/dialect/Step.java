package dev.lockstep.internal.dialect;

import java.util.List;
import java.util.Map;

/** A part of a translated script. */
sealed interface Step {
    /**
     * A statement, or the query that decides a condition.
     *
     * @param helpers the statement that creates each macro it needs, in the order to run them
     */
    record Statement(String sql, int line, Map<String, String> helpers, boolean isQuery) implements Step {}

    record If(Statement condition, List<Step> then, List<Step> otherwise) implements Step {}

    record While(Statement condition, List<Step> body) implements Step {}

    /** Leaves the loop, its current round, or the script. */
    enum Jump implements Step {
        BREAK,
        CONTINUE,
        RETURN
    }
}
