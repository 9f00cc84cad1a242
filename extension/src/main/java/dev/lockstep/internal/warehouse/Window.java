package dev.lockstep.internal.warehouse;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** One microbatch, in UTC, from its start up to but not including its end. */
public record Window(String id, LocalDateTime start, LocalDateTime end) {
    private static final DateTimeFormatter AS_PYTHON =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss'+00:00'", Locale.ROOT);

    public String startText() {
        return AS_PYTHON.format(start);
    }

    public String endText() {
        return AS_PYTHON.format(end);
    }
}
