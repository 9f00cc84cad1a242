package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.rows.ColumnType.Kind;
import dev.lockstep.internal.rows.Habits.Choice;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Respells the cells of a column so that DuckDB's cast is exact, and refuses those that it would change. */
record CellReader(ColumnType type, Supplier<Habits> habits) {
    private static final String OR_ELSE =
            " For no value write NULL; to keep the cell as it is, declare the column as text.";
    private static final Pattern COMPACT_DATE = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern ONLY_DUCKDB_READS =
            Pattern.compile("(?i)-?infinity|epoch|\\d{4,7}-\\d\\d-\\d\\d \\(BC\\).*|\\d{5,7}-\\d\\d-\\d\\d.*");

    @Nullable
    String read(@Nullable String cell) {
        if (cell == null || type.kind() == Kind.TEXT || type.kind() == Kind.OTHER) {
            return cell;
        }
        String text = cell.strip();
        if (text.isEmpty()) {
            return null;
        }
        if (type.isNumber()) {
            return type.kind() == Kind.FLOAT ? floating(text) : exact(text);
        }
        if (type.isPointInTime()) {
            return pointInTime(text);
        }
        return type.kind() == Kind.TIME ? timeOfDay(text) : truth(text);
    }

    /** Null if the cell is empty, or beyond the calendar. */
    @Nullable
    LocalDateTime time(String cell) {
        String text = cell.strip();
        TimeText time = TimeText.read(text);
        if (time == null && COMPACT_DATE.matcher(text).matches()) {
            time = TimeText.read(COMPACT_DATE.matcher(text).replaceFirst("$1-$2-$3"));
        }
        if (time == null && !text.isEmpty() && !ONLY_DUCKDB_READS.matcher(text).matches()) {
            throw new BadCell("is not a date. Write it like 2026-01-31"
                    + (type.kind() == Kind.DATE ? "." : " 08:00:00.") + OR_ELSE);
        }
        return time == null ? null : time.utc(habits);
    }

    private String pointInTime(String text) {
        LocalDateTime time = time(text);
        if (time == null) {
            return text;
        }
        if (type.kind() == Kind.DATE) {
            if (!time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
                throw new BadCell("has a time of day, which would be lost.");
            }
            return time.toLocalDate().toString();
        }
        checkFraction(time.get(ChronoField.NANO_OF_SECOND));
        return Times.format(time) + (type.kind() == Kind.TIMESTAMPTZ ? "+00" : "");
    }

    private String timeOfDay(String text) {
        TimeText.Clock clock = TimeText.Clock.read(text);
        if (clock == null || clock.zone() != null) {
            throw new BadCell("is not a plain time of day. Write it like 08:00:00.");
        }
        checkFraction(clock.nano());
        return clock.hour() == 24 ? text : clock.time().toString();
    }

    private void checkFraction(int nano) {
        if (nano != 0 && BigDecimal.valueOf(nano, 9).stripTrailingZeros().scale() > type.scale()) {
            throw new BadCell("has more than " + type.scale() + " decimals of a second, and would be rounded.");
        }
    }

    private static String truth(String text) {
        return switch (Names.lower(text)) {
            case "true", "t", "yes", "y", "1" -> "true";
            case "false", "f", "no", "n", "0" -> "false";
            default -> throw new BadCell("is neither true nor false." + OR_ELSE);
        };
    }

    private String exact(String text) {
        BigDecimal number = number(text);
        if (number.scale() > type.scale()) {
            number = number.stripTrailingZeros();
        }
        if (number.scale() > type.scale()) {
            throw new BadCell(
                    type.scale() == 0
                            ? "is not a whole number, and would be rounded."
                            : "has more than " + type.scale() + " decimals, and would be rounded.");
        }
        return number.toPlainString();
    }

    /** A float may miss the number, but not in a digit that was written. */
    private String floating(String text) {
        if (NumberText.isNotFinite(text)) {
            return text;
        }
        BigDecimal number = number(text).stripTrailingZeros();
        double stored = type.whole() == Float.SIZE ? number.floatValue() : number.doubleValue();
        if (Double.isInfinite(stored)) {
            throw new BadCell("is too large.");
        }
        if (new BigDecimal(stored).subtract(number).abs().compareTo(number.ulp()) >= 0) {
            throw new BadCell("has more digits than the type holds, and would be rounded.");
        }
        return stored == 0 && text.startsWith("-") ? "-0.0" : number.toString();
    }

    private BigDecimal number(String text) {
        NumberText number = NumberText.read(text);
        if (number == null) {
            throw new BadCell("is not a number." + OR_ELSE);
        }
        boolean comma = number.withPoint() == null;
        if (number.readsTwoWays()) {
            Choice decimalComma = habits.get().decimalComma();
            Choice enough = text.contains(",") ? Choice.LIKELY : Choice.UNSEEN;
            if (!decimalComma.isSettled() && decimalComma != enough) {
                throw new BadCell("is ambiguous: its " + (text.contains(",") ? "comma" : "point")
                        + " could mark decimals or thousands. Write numbers with a decimal point and no separators,"
                        + " or declare the column as text.");
            }
            comma = habits.get().commaMarksDecimals();
        }
        return Objects.requireNonNull(comma ? number.withComma() : number.withPoint());
    }
}
