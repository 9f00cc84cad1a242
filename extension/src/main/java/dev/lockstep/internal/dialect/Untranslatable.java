package dev.lockstep.internal.dialect;

import dev.lockstep.assertions.LockstepException;

/** SQL to which DuckDB cannot be made to give the warehouse's meaning. */
public final class Untranslatable extends LockstepException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String reason;

    Untranslatable(int line, String reason) {
        super("line " + line + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    /** The line of the script, counted from 1. */
    public int line() {
        return line;
    }

    /** Names the construct and the warehouse. */
    public String reason() {
        return reason;
    }
}
