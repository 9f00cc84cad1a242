package dev.lockstep.internal.duckdb;

import dev.lockstep.assertions.internal.text.Place;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How long one statement may run, and how much memory one database may take. */
public record SessionLimits(Duration statement, long megabytes) {
    public static final SessionLimits DEFAULT = new SessionLimits(Duration.ofSeconds(10), 2000);

    private static final double MOST = 1e9;

    /** The limit as a user has set it at {@code place}; null leaves it as it is. */
    public SessionLimits withSeconds(@Nullable String seconds, Place place) {
        return seconds == null
                ? this
                : new SessionLimits(Duration.ofMillis((long) Math.ceil(1000 * positive(seconds, place))), megabytes);
    }

    public SessionLimits withMegabytes(@Nullable String size, Place place) {
        return size == null ? this : new SessionLimits(statement, (long) Math.ceil(positive(size, place)));
    }

    private static double positive(String text, Place place) {
        double number = text.strip().matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : 0;
        if (number == 0) {
            throw place.error("must be a number above zero, not '" + text + "'.");
        }
        return Math.min(number, MOST);
    }
}
