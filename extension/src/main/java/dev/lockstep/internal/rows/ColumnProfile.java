package dev.lockstep.internal.rows;

import dev.lockstep.internal.rows.Habits.Choice;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the cells of one column of one table show: their type, and their author's habits. */
final class ColumnProfile {
    /** 007, +4930123 and 1e3 are more often codes than numbers. */
    private static final Pattern CODE = Pattern.compile("-?0\\d.*|\\+\\d+|\\d+[eE]\\d+");

    private static final Pattern TIME_OF_DAY = Pattern.compile("([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,6})?");

    private ColumnType type = ColumnType.UNKNOWN;
    private ColumnType ifDecimalPoint = ColumnType.UNKNOWN;
    private ColumnType ifDecimalComma = ColumnType.UNKNOWN;
    private Habits habits = Habits.UNKNOWN;
    private boolean notFinite;
    private boolean isFirst = true;

    /** Whether the cell is a number, a date or a truth value. */
    static boolean isValue(String cell) {
        return isBoolean(cell) || NumberText.read(cell) != null || TimeText.read(cell) != null;
    }

    private static boolean isBoolean(String cell) {
        return cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
    }

    void add(@Nullable String cell, boolean quoted) {
        if (cell == null || (isText() && (cell.isEmpty() || Character.isLetter(cell.charAt(0))))) {
            return;
        }
        type = type.widen(quoted ? ColumnType.TEXT : typeOf(cell));
        isFirst = false;
    }

    Habits habits() {
        return habits;
    }

    boolean isText() {
        return type.kind() == ColumnType.Kind.TEXT;
    }

    ColumnType type(Habits settled) {
        ColumnType all = type.widen(settled.commaMarksDecimals() ? ifDecimalComma : ifDecimalPoint);
        if (notFinite && !all.isPointInTime()) {
            return all.isNumber() ? ColumnType.DOUBLE : ColumnType.TEXT;
        }
        return all;
    }

    private ColumnType typeOf(String cell) {
        NumberText number = NumberText.read(cell);
        if (number != null) {
            return typeOf(cell, number);
        }
        TimeText time = TimeText.read(cell);
        if (time != null) {
            return typeOf(time);
        }
        if (isText()) {
            return type;
        }
        if (NumberText.isNotFinite(cell)) {
            notFinite = true;
            return ColumnType.UNKNOWN;
        }
        if (Slips.isSlip(cell) || (isFirst && Slips.isUnit(cell))) {
            return ColumnType.DOUBTFUL;
        }
        if (isBoolean(cell)) {
            return ColumnType.BOOLEAN;
        }
        return TIME_OF_DAY.matcher(cell).matches() ? ColumnType.TIME : ColumnType.TEXT;
    }

    private ColumnType typeOf(String cell, NumberText number) {
        BigDecimal withPoint = number.withPoint();
        BigDecimal withComma = number.withComma();
        if (withPoint == null || withComma == null) {
            Choice comma = cell.contains(".") ? Choice.YES : Choice.LIKELY;
            habits = habits.and(new Habits(withPoint == null ? comma : Choice.NO, Choice.UNSEEN));
        }
        if ((cell.charAt(0) <= '0' || number.scientific()) && CODE.matcher(cell).matches()) {
            return ColumnType.TEXT;
        }
        if (number.scientific()) {
            return ColumnType.DOUBLE;
        }
        if (number.readsTwoWays()) {
            ifDecimalPoint = ifDecimalPoint.widen(ColumnType.holding(Objects.requireNonNull(withPoint)));
            ifDecimalComma = ifDecimalComma.widen(ColumnType.holding(Objects.requireNonNull(withComma)));
            return ColumnType.UNKNOWN;
        }
        return ColumnType.holding(withPoint == null ? Objects.requireNonNull(withComma) : withPoint);
    }

    private ColumnType typeOf(TimeText time) {
        if (time.showsDayFirst() != time.showsMonthFirst()) {
            habits = habits.and(new Habits(Choice.UNSEEN, time.showsDayFirst() ? Choice.YES : Choice.NO));
        }
        TimeText.Clock clock = time.clock();
        if (clock == null) {
            return ColumnType.DATE;
        }
        if (clock.zone() != null) {
            return ColumnType.TIMESTAMPTZ;
        }
        return clock.nano() % 1000 == 0 ? ColumnType.TIMESTAMP : ColumnType.TIMESTAMP_NS;
    }
}
