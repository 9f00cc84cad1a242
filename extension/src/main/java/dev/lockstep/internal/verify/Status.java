package dev.lockstep.internal.verify;

/** How a check or a scenario ended. Of several, the one declared last here speaks for all. */
public enum Status {
    SKIPPED,
    PASSED,
    FAILED,
    COULD_NOT_RUN;

    /** Whether somebody has to look at it. */
    public boolean isBad() {
        return this == FAILED || this == COULD_NOT_RUN;
    }
}
