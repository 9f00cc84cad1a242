package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.diff.Cells;
import dev.lockstep.assertions.internal.diff.Column;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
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

    /** Whether the value equals the other, or is a time on the other's date. */
    static boolean fallsOn(@Nullable String value, String other) {
        return areEqual(value, other)
                || time(value)
                        .filter(time -> areEqual(time.toLocalDate().toString(), other))
                        .isPresent();
    }

    static boolean isTime(Column column) {
        return column.type().matches("DATE|TIMESTAMP[A-Z_ ]*");
    }

    static boolean isNumber(@Nullable String value) {
        return value != null && NUMBER.matcher(value).matches();
    }

    /** As a diff shows it. */
    static String shown(@Nullable String value) {
        return Cells.brief(Collections.singletonList(value)).get(0);
    }

    static int compare(String value, String other) {
        Optional<LocalDateTime> first = time(value);
        Optional<LocalDateTime> second = time(other);
        if (first.isPresent() && second.isPresent()) {
            return first.get().compareTo(second.get());
        }
        return isNumber(value) && isNumber(other)
                ? new BigDecimal(value).compareTo(new BigDecimal(other))
                : value.compareTo(other);
    }
}
