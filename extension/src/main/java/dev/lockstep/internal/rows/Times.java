package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Place;
import java.time.LocalDateTime;

/** Points in time as users write them, in UTC. */
public final class Times {
    /** From here on, times stand for "never": 2099-12-31, 2999-01-01, 9999-12-31. */
    static final LocalDateTime FAR_FUTURE = LocalDateTime.of(2099, 1, 1, 0, 0);

    private Times() {}

    /** A date is its midnight, and a time without an offset is in UTC. */
    public static LocalDateTime parse(String text, Place place) {
        TimeText time = TimeText.read(text.strip());
        if (time == null) {
            throw place.error("'" + text + "' is not a date or a time. Write it like 2026-01-31 08:00:00.");
        }
        try {
            return time.utc(() -> Habits.UNKNOWN);
        } catch (BadCell e) {
            throw place.error("'" + text + "' " + e.getMessage());
        }
    }

    /** Such as {@code 2026-01-31 08:00:00}, which both DuckDB and {@link #parse} read. */
    public static String format(LocalDateTime time) {
        boolean wholeMinute = time.getSecond() == 0 && time.getNano() == 0;
        return time.toLocalDate() + " " + time.toLocalTime() + (wholeMinute ? ":00" : "");
    }
}
