package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Names;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell that is spelt like a date, with or without a time of day. It may still name no real day.
 *
 * @param first the month, unless the order is open
 * @param second the day, unless the order is open
 * @param openOrder whether the spelling leaves open which of the two is the day, as 01/02/2026 does
 * @param clock what follows the date; null if nothing does
 */
record TimeText(
        String year,
        int first,
        int second,
        boolean openOrder,
        @Nullable Clock clock) {
    private static final int LONGEST = 80;
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
    private static final String DAY = "(?<d>\\d\\d?)(?:st|nd|rd|th)?";
    private static final Pattern YEAR_FIRST =
            date("(?<y>\\d{4})(?:[-/.]|[年년] ?)(?<m>\\d\\d?)(?:[-/.]|[月월] ?)(?<d>\\d\\d?)[日일]?");
    private static final Pattern YEAR_LAST =
            date("(?<a>\\d\\d?)(?<mark>[-/.]) ?(?<b>\\d\\d?)\\k<mark> ?(?<y>\\d{4}|(?<=/)\\d\\d)");
    private static final Pattern DAY_THEN_NAME =
            date(WEEKDAY + DAY + "\\.?[- /]?(?<m>[a-z]{3,9})\\.?,?[- /]?(?<y>\\d{4}|(?<=-)\\d\\d)");
    private static final Pattern NAME_THEN_DAY =
            date(WEEKDAY + "(?<m>[a-z]{3,9})\\.?[- ]" + DAY + ",?[- ](?<y>\\d{4})");
    private static final Pattern CLOCK = Pattern.compile(
            "(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?[ \u202F]?(?:([ap])\\.?m\\.?)? ?"
                    + "(z|utc|gmt|(?:utc|gmt)?[-+]\\d\\d(?::?\\d\\d){0,2}|[a-z]+/[a-z_/]+)?",
            Pattern.CASE_INSENSITIVE);

    /** A time of day as it was spelt. {@code half} is "a" or "p" on a twelve-hour clock. */
    record Clock(
            int hour,
            int minute,
            int second,
            int nano,
            @Nullable String half,
            @Nullable String zone) {
        static @Nullable Clock read(String text) {
            Matcher clock = CLOCK.matcher(text);
            if (!clock.matches()) {
                return null;
            }
            return new Clock(
                    Integer.parseInt(clock.group(1)),
                    Integer.parseInt(clock.group(2)),
                    clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)),
                    clock.group(4) == null ? 0 : Integer.parseInt((clock.group(4) + "00000000").substring(0, 9)),
                    clock.group(5),
                    clock.group(6));
        }

        LocalTime time() {
            try {
                int hours = half == null || hour > 12 ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
                return LocalTime.of(hours, minute, second, nano);
            } catch (DateTimeException e) {
                throw new BadCell("names a time of day that does not exist.");
            }
        }
    }

    private static Pattern date(String spelling) {
        return Pattern.compile(spelling + "(?:(?:t|,? +| at )(?<clock>\\d.*))?", Pattern.CASE_INSENSITIVE);
    }

    /** Null if the cell is not spelt like a date. */
    static @Nullable TimeText read(String cell) {
        if (cell.length() < "1/1/26".length() || cell.length() > LONGEST || !hasDigits(cell)) {
            return null;
        }
        Matcher date = YEAR_FIRST.matcher(cell);
        if (date.matches()) {
            return of(date, number(date, "m"), number(date, "d"), false);
        }
        if (date.usePattern(YEAR_LAST).matches()) {
            // Nobody who writes dots puts the month first.
            return date.group("mark").equals(".")
                    ? of(date, number(date, "b"), number(date, "a"), false)
                    : of(date, number(date, "a"), number(date, "b"), true);
        }
        if (date.usePattern(DAY_THEN_NAME).matches()
                || date.usePattern(NAME_THEN_DAY).matches()) {
            for (Month month : Month.values()) {
                if (Names.lower(month.name()).startsWith(Names.lower(date.group("m")))) {
                    return of(date, month.getValue(), number(date, "d"), false);
                }
            }
        }
        return null;
    }

    /** Spares most words the patterns: a day and a year have three digits at the least. */
    private static boolean hasDigits(String cell) {
        int digits = 0;
        for (int i = 0; i < cell.length() && digits < 3; i++) {
            digits += Character.isDigit(cell.charAt(i)) ? 1 : 0;
        }
        return digits == 3;
    }

    private static @Nullable TimeText of(Matcher date, int first, int second, boolean openOrder) {
        String rest = date.group("clock");
        Clock clock = rest == null ? null : Clock.read(rest);
        return rest != null && clock == null ? null : new TimeText(date.group("y"), first, second, openOrder, clock);
    }

    private static int number(Matcher date, String group) {
        return Integer.parseInt(date.group(group));
    }

    boolean showsDayFirst() {
        return openOrder && first > 12;
    }

    boolean showsMonthFirst() {
        return openOrder && second > 12;
    }

    /** The time in UTC. The habits of the cell's column are asked for only if the cell does not settle its order. */
    LocalDateTime utc(Supplier<Habits> habits) {
        if (year.length() < 4) {
            throw new BadCell("is ambiguous: its year has two digits. Write it as year-month-day, like 2026-01-31.");
        }
        try {
            boolean swap = isDayFirst(habits);
            LocalDate day = LocalDate.of(Integer.parseInt(year), swap ? second : first, swap ? first : second);
            if (clock == null) {
                return day.atStartOfDay();
            }
            LocalDateTime time = day.atTime(clock.time());
            String zone = clock.zone();
            return zone == null
                    ? time
                    : LocalDateTime.ofInstant(time.atZone(zone(zone)).toInstant(), ZoneOffset.UTC);
        } catch (DateTimeException e) {
            throw new BadCell("names a day that does not exist.");
        }
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name.contains("/") ? name : name.toUpperCase(Locale.ROOT));
        } catch (DateTimeException e) {
            throw new BadCell("names a time zone that does not exist.");
        }
    }

    private boolean isDayFirst(Supplier<Habits> habits) {
        if (!openOrder || first == second || showsDayFirst() || showsMonthFirst()) {
            return showsDayFirst();
        }
        Habits.Choice dayFirst = habits.get().dayFirst();
        if (!dayFirst.isSettled()) {
            throw new BadCell("is ambiguous: either the day or the month could come first. "
                    + "Write it as year-month-day, like 2026-01-31.");
        }
        return dayFirst == Habits.Choice.YES;
    }
}
