package dev.lockstep.internal.verify;

import java.util.Comparator;
import java.util.stream.Stream;

/** How a check or a scenario ended. Of several, the one declared last here speaks for all. */
public enum Status {
    SKIPPED,
    PASSED,
    FAILED,
    COULD_NOT_RUN;

    public static Status ofAll(Stream<Status> statuses) {
        return statuses.max(Comparator.naturalOrder()).orElse(PASSED);
    }

    /** Whether somebody has to look at it. */
    public boolean isBad() {
        return this == FAILED || this == COULD_NOT_RUN;
    }
}
