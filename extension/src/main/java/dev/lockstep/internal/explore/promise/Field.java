package dev.lockstep.internal.explore.promise;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.rows.ColumnType;
import dev.lockstep.internal.rows.Times;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column of an input. Its cells are {@link java.time.LocalDateTime} for a point in time, and text otherwise.
 *
 * @param declaredType as a scenario's {@code columns} spell it
 * @param type what its cells hold: for text that the model casts, the type of the cast
 * @param format how a time is written that is kept as text or as a number; empty for the usual way
 * @param allowed empty if any value is
 */
public record Field(
        String input,
        int index,
        String name,
        String declaredType,
        ColumnType type,
        String format,
        boolean notNull,
        boolean immutable,
        List<String> allowed,
        Range range) {

    /** The bounds of a number. */
    public record Range(
            @Nullable BigDecimal least, @Nullable BigDecimal most, boolean inclusive) {
        public static final Range ANY = new Range(null, null, true);

        boolean holds(BigDecimal number) {
            int margin = inclusive ? 0 : 1;
            return (least == null || number.compareTo(least) >= margin)
                    && (most == null || most.compareTo(number) >= margin);
        }
    }

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?");
    private static final Pattern UNSIGNED = Pattern.compile("(?i)u.*");
    private static final int FLOAT_DIGITS = 7;

    public boolean isTime() {
        return type.isPointInTime();
    }

    public boolean isDate() {
        return type.kind() == ColumnType.Kind.DATE;
    }

    /** The time as a cell of a row that is loaded. */
    public String written(LocalDateTime time) {
        if (!format.isEmpty()) {
            return TimeFormats.format(time, format);
        }
        return isDate() ? time.toLocalDate().toString() : Times.format(time);
    }

    public boolean admits(@Nullable Object cell) {
        if (cell == null) {
            return !notNull;
        }
        if (cell instanceof LocalDateTime time) {
            return isDate()
                    ? time.toLocalTime().equals(LocalTime.MIDNIGHT)
                    : type.scale() > 0 || time.equals(time.truncatedTo(ChronoUnit.SECONDS));
        }
        return (allowed.isEmpty() || allowed.contains(cell))
                && (!type.isNumber() || range.holds(new BigDecimal(cell.toString())));
    }

    /** The text as a cell of this column, in the one spelling that makes equal values equal; empty if it is none. */
    public Optional<String> cell(String text) {
        return spell(type, text).filter(this::admits);
    }

    private static Optional<String> spell(ColumnType type, String text) {
        if (type.kind() == ColumnType.Kind.BOOLEAN) {
            return Optional.of(Names.lower(text)).filter(Set.of("true", "false")::contains);
        }
        if (!type.isNumber()) {
            return type.isPointInTime() ? Optional.empty() : Optional.of(text);
        }
        return NUMBER.matcher(text).matches()
                ? Optional.of(new BigDecimal(text).stripTrailingZeros())
                        .filter(number -> fits(type, number))
                        .map(BigDecimal::toPlainString)
                : Optional.empty();
    }

    private static boolean fits(ColumnType type, BigDecimal number) {
        int digits = number.signum() == 0 ? 0 : number.precision() - number.scale();
        return switch (type.kind()) {
            case FLOAT -> type.whole() > Float.SIZE || number.precision() < FLOAT_DIGITS;
            // The widest numbers of a whole type do not all fit it.
            case INTEGER ->
                number.scale() <= 0
                        && (digits < type.whole() || number.abs().compareTo(BigDecimal.TEN.pow(digits - 1)) == 0)
                        && (number.signum() >= 0
                                || !UNSIGNED.matcher(type.sql()).matches());
            default -> number.scale() <= type.scale() && digits <= type.whole();
        };
    }

    Field limitedTo(List<String> values) {
        List<String> both = values.stream()
                .flatMap(value -> cell(value).stream())
                .distinct()
                .toList();
        return both.isEmpty()
                ? this
                : new Field(input, index, name, declaredType, type, format, notNull, immutable, both, range);
    }
}
