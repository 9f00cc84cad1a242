package dev.lockstep.internal.warehouse;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** One microbatch, in UTC, from its start up to but not including its end. */
public record Window(String id, LocalDateTime start, LocalDateTime end) {
    private static final DateTimeFormatter AS_PYTHON =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss'+00:00'", Locale.ROOT);

    /** The condition that a value is inside. The function makes a time of a text literal. */
    String filter(String value, UnaryOperator<String> time) {
        return value + " >= " + time.apply("'" + AS_PYTHON.format(start) + "'") + " and " + value + " < "
                + time.apply("'" + AS_PYTHON.format(end) + "'");
    }
}
