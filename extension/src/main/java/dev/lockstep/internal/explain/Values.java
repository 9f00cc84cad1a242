package dev.lockstep.internal.explain;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Orders values that DuckDB has printed: times as times, numbers as numbers. */
final class Values {
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?))?(?:Z|\\+00(?::00)?)?");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private Values() {}

    static Optional<LocalDateTime> time(@Nullable String text) {
        Matcher time = TIME.matcher(text == null ? "" : text);
        try {
            return time.matches()
                    ? Optional.of(LocalDateTime.parse(
                            time.group(1) + "T" + Objects.requireNonNullElse(time.group(2), "00:00")))
                    : Optional.empty();
        } catch (DateTimeParseException onlyLooksLikeOne) {
            return Optional.empty();
        }
    }

    /** False if either is NULL. */
    static boolean isBelow(@Nullable String value, @Nullable String other) {
        return value != null && other != null && compare(value, other) < 0;
    }

    /** False if either is NULL. */
    static boolean areEqual(@Nullable String value, @Nullable String other) {
        return value != null && other != null && compare(value, other) == 0;
    }

    private static int compare(String value, String other) {
        Optional<LocalDateTime> first = time(value);
        Optional<LocalDateTime> second = time(other);
        if (first.isPresent() && second.isPresent()) {
            return first.get().compareTo(second.get());
        }
        return NUMBER.matcher(value).matches() && NUMBER.matcher(other).matches()
                ? new BigDecimal(value).compareTo(new BigDecimal(other))
                : value.compareTo(other);
    }
}
