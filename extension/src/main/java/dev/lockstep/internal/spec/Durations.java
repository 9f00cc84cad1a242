package dev.lockstep.internal.spec;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as users write and read them. */
public final class Durations {
    private static final Pattern PART = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?) ?([a-z]+)(?:,? and |,? ?)");

    private Durations() {}

    /** Reads "3 days", "1 day 2 hours", "90m", "PT46H" and whatever {@link #format} writes. */
    public static Duration parse(String text, Place place) {
        String words = Names.lower(text).strip().replaceAll("\\s+", " ");
        try {
            if (words.equals("0")) {
                return Duration.ZERO;
            }
            if (words.startsWith("p") && !words.contains("-")) {
                return Duration.parse(words);
            }
            BigDecimal seconds = BigDecimal.ZERO;
            Matcher part = PART.matcher(words);
            while (part.lookingAt()) {
                seconds = seconds.add(new BigDecimal(part.group(1)).multiply(secondsIn(part.group(2), place)));
                if (part.end() == words.length()) {
                    return Duration.parse("PT" + seconds.stripTrailingZeros().toPlainString() + "S");
                }
                part.region(part.end(), words.length());
            }
        } catch (DateTimeParseException e) {
            throw notADuration(text, place);
        }
        throw notADuration(text, place);
    }

    /** Such as "3 days and 1 second" or "1 day, 2 hours and 30 minutes". */
    public static String format(Duration duration) {
        if (duration.isNegative()) {
            return "minus " + format(duration.negated());
        }
        List<String> parts = new ArrayList<>();
        add(parts, BigDecimal.valueOf(duration.toDays()), "day");
        add(parts, BigDecimal.valueOf(duration.toHoursPart()), "hour");
        add(parts, BigDecimal.valueOf(duration.toMinutesPart()), "minute");
        add(
                parts,
                BigDecimal.valueOf(duration.toSecondsPart()).add(BigDecimal.valueOf(duration.toNanosPart(), 9)),
                "second");
        if (parts.isEmpty()) {
            return "0 seconds";
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
    }

    private static void add(List<String> parts, BigDecimal amount, String unit) {
        if (amount.signum() != 0) {
            String number = amount.stripTrailingZeros().toPlainString();
            parts.add(number + " " + unit + (number.equals("1") ? "" : "s"));
        }
    }

    private static BigDecimal secondsIn(String unit, Place place) {
        return switch (unit) {
            case "w", "week", "weeks" -> BigDecimal.valueOf(7 * 86_400);
            case "d", "day", "days" -> BigDecimal.valueOf(86_400);
            case "h", "hr", "hrs", "hour", "hours" -> BigDecimal.valueOf(3_600);
            case "m", "min", "mins", "minute", "minutes" -> BigDecimal.valueOf(60);
            case "s", "sec", "secs", "second", "seconds" -> BigDecimal.ONE;
            case "ms", "millisecond", "milliseconds" -> BigDecimal.valueOf(1, 3);
            case "us", "microsecond", "microseconds" -> BigDecimal.valueOf(1, 6);
            case "month", "months", "year", "years" ->
                throw place.error("months and years vary in length. Write it in days.");
            default ->
                throw place.error("'" + unit + "' is not a unit of time."
                        + Names.hint(unit, List.of("weeks", "days", "hours", "minutes", "seconds")));
        };
    }

    private static RuntimeException notADuration(String text, Place place) {
        return place.error("'" + text + "' is not a length of time. Write it like '3 days' or '1 day 2 hours'.");
    }
}
