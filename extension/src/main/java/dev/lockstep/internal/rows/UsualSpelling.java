package dev.lockstep.internal.rows;

import dev.lockstep.internal.rows.ColumnType.Kind;
import dev.lockstep.internal.rows.Habits.Choice;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one way of spelling a column's cells that is left to DuckDB, chosen so narrowly that its cast agrees with {@link
 * CellReader}.
 *
 * @param value SQL for the value of the cell {@code t<column>}
 * @param fits a condition on the cell and its value {@code c<column>} that is true only of a cell spelt this way
 * @param printsAsSpelt whether such a value, cast to text, is the cell again
 */
record UsualSpelling(String value, String fits, boolean printsAsSpelt) {
    private static final String WHOLE = "-?(?:0|[1-9]\\d*)";
    private static final String CLOCK = "(?:[01]\\d|2[0-3]):\\d\\d:\\d\\d(?:\\.\\d{1,6})?";
    private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";
    private static final Pattern LOCAL_DATE =
            Pattern.compile("(?:(?<year>\\d{4})[./]\\d\\d?[./]\\d\\d?|\\d\\d?[-./]\\d\\d?[-./]\\d{4})"
                    + "(?<clock> \\d\\d?:\\d\\d(?<seconds>:\\d\\d)?)?");

    /** Goes by some of the column's cells, none of them NULL. */
    static UsualSpelling of(int column, ColumnType type, Habits habits, List<String> cells) {
        String text = "t" + column;
        String value = "c" + column;
        if (type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP) {
            UsualSpelling local = cells.isEmpty() ? null : localDate(text, value, type, habits, cells.get(0));
            if (local != null) {
                return local;
            }
        }
        String plain = type.isNumber() ? plainNumber(text, type, habits, cells) : text;
        boolean verbatim =
                List.of(Kind.TEXT, Kind.UNKNOWN, Kind.INTEGER, Kind.DATE).contains(type.kind());
        return new UsualSpelling(
                "try_cast(" + plain + " as " + stagedType(type) + ")",
                isPlain(type, plain, value),
                verbatim && plain.equals(text));
    }

    /** Wide enough for the rows that have not been seen. */
    static String stagedType(ColumnType type) {
        if (type.kind() == Kind.UNKNOWN) {
            return "VARCHAR";
        }
        return type.sql().equals("INTEGER") ? "BIGINT" : type.sql();
    }

    /** The text with a decimal point and no marks between thousands; NULL if its marks are not the column's. */
    private static String plainNumber(String text, ColumnType type, Habits habits, List<String> cells) {
        boolean comma = habits.commaMarksDecimals();
        String decimal = comma ? "," : ".";
        String group = comma ? "." : ",";
        if (habits.decimalComma().isSettled() && cells.stream().anyMatch(cell -> cell.contains(group))) {
            String grouped = "-?(?:\\d+|[1-9]\\d{0,2}(?:[" + group + "]\\d{3})+)(?:[" + decimal + "]\\d+)?";
            return "case when " + matches(text, grouped) + " then replace(replace(" + text + ", '" + group
                    + "', ''), ',', '.') end";
        }
        return comma && type.kind() != Kind.INTEGER
                ? "case when not contains(" + text + ", '.') then replace(" + text + ", ',', '.') end"
                : text;
    }

    private static @Nullable UsualSpelling localDate(
            String text, String value, ColumnType type, Habits habits, String example) {
        Matcher date = LOCAL_DATE.matcher(example);
        if (!date.matches()) {
            return null;
        }
        String mark = example.replaceFirst("\\d+(.).*", "$1");
        boolean yearFirst = date.group("year") != null;
        if (!yearFirst && !mark.equals(".") && !habits.dayFirst().isSettled()) {
            return null;
        }
        String order =
                yearFirst ? "%Y.%m.%d" : mark.equals(".") || habits.dayFirst() == Choice.YES ? "%d.%m.%Y" : "%m.%d.%Y";
        String clock = date.group("clock") == null ? "" : date.group("seconds") == null ? " %H:%M" : " %H:%M:%S";
        String shape = (order.replace(".", "[" + mark + "]") + clock)
                .replace("%Y", "[1-9]\\d{3}")
                .replace("%H", "(?:[01]?\\d|2[0-3])")
                .replaceAll("%[dm]", "\\\\d\\\\d?")
                .replaceAll("%[MS]", "[0-5]\\\\d");
        return new UsualSpelling(
                "try_cast(try_strptime(" + text + ", '" + order.replace(".", mark) + clock + "') as " + type.sql()
                        + ")",
                value + " is not null and " + matches(text, shape),
                false);
    }

    private static String isPlain(ColumnType type, String text, String value) {
        String printsSo = value + "::varchar = " + text;
        String isValue = value + " is not null and ";
        return switch (type.kind()) {
            case INTEGER, DATE -> printsSo;
            case DECIMAL -> "starts_with(" + value + "::varchar, " + text + ") and not ends_with(" + text + ", '.')";
            case FLOAT ->
                "(strlen(" + text + ") <= 15 and " + matches(text, WHOLE + "(?:\\.\\d+)?") + ") or " + printsSo;
            case TIMESTAMP ->
                isValue + "case when " + text + " like '____-__-__ __:__:__' then not contains(" + text
                        + ", ' 24') else " + matches(text, DAY + "(?:[ T]" + CLOCK + ")?") + " end";
            case TIMESTAMPTZ -> isValue + matches(text, DAY + "[ T]" + CLOCK + "(?:Z|[-+]\\d\\d(?::\\d\\d)?)?");
            case TIME -> isValue + matches(text, CLOCK);
            case BOOLEAN -> "lower(" + text + ") in ('true', 'false')";
            // The first value of a column that has been empty so far must be looked at.
            case UNKNOWN -> String.valueOf(!type.equals(ColumnType.UNKNOWN));
            case TEXT, OTHER -> "true";
        };
    }

    private static String matches(String text, String regex) {
        return "regexp_full_match(" + text + ", '" + regex + "')";
    }
}
