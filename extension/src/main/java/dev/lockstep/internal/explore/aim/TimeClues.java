package dev.lockstep.internal.explore.aim;

import dev.lockstep.assertions.internal.text.Names;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lengths of time and the dates that SQL names. */
final class TimeClues {
    private static final int NEAR = 10;
    private static final Pattern AMOUNT = Pattern.compile("(?i)(\\d{1,7}) *([a-z]+)");
    private static final Pattern DATE = Pattern.compile("(\\d{4}-(?:0[1-9]|1[0-2])-[0-3]\\d)([ T].*)?");
    private static final Map<String, Duration> UNITS = Map.of(
            "second", Duration.ofSeconds(1),
            "minute", Duration.ofMinutes(1),
            "hour", Duration.ofHours(1),
            "day", Duration.ofDays(1),
            "week", Duration.ofDays(7),
            "month", Duration.ofDays(31),
            "quarter", Duration.ofDays(92));

    private TimeClues() {}

    /** A number counts in the nearest unit; with none near, one that is added or taken away counts in days. */
    static List<Duration> lengths(Tokens sql) {
        List<Duration> lengths = new ArrayList<>();
        for (int at = 0; at < sql.size(); at++) {
            if (!sql.isLiteral(at) || sql.is(at - 1, "by") || sql.is(at - 3, "by")) {
                continue;
            }
            String text = sql.literal(at);
            if (text.matches("\\d{1,7}")) {
                Optional<Duration> unit = nearestUnit(sql, at);
                (unit.isEmpty() && sql.is(at - 1, "-", "+") ? unit("day") : unit)
                        .ifPresent(length -> lengths.add(length.multipliedBy(Long.parseLong(text))));
            }
            AMOUNT.matcher(text)
                    .results()
                    .forEach(amount -> unit(amount.group(2))
                            .ifPresent(length -> lengths.add(length.multipliedBy(Long.parseLong(amount.group(1))))));
        }
        return lengths;
    }

    static List<LocalDate> dates(Tokens sql) {
        List<LocalDate> dates = new ArrayList<>();
        for (int at = 0; at < sql.size(); at++) {
            Matcher date = DATE.matcher(sql.isLiteral(at) ? sql.literal(at) : "");
            if (date.matches()) {
                String text = date.group(1);
                dates.add(LocalDate.parse(text.substring(0, 8) + "01").plusDays(Long.parseLong(text.substring(8)) - 1));
            }
        }
        return dates;
    }

    private static Optional<Duration> nearestUnit(Tokens sql, int number) {
        return IntStream.rangeClosed(1, NEAR)
                .flatMap(distance -> IntStream.of(number + distance, number - distance))
                .mapToObj(at -> unit(sql.isLiteral(at) ? sql.literal(at).replaceFirst("^1? ", "") : sql.word(at)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    static Optional<Duration> unit(String word) {
        return Optional.ofNullable(UNITS.get(Names.lower(word).replaceAll("^to_|s$", "")));
    }
}
