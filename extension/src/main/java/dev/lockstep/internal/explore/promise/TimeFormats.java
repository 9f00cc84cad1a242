package dev.lockstep.internal.explore.promise;

import dev.lockstep.internal.rows.ColumnType;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Times that are kept as text or as a number, in the strftime format by which the model reads them. */
final class TimeFormats {
    private static final Pattern SPECIFIER = Pattern.compile("%-?(.)");
    private static final Map<String, String> PATTERNS = Map.ofEntries(
            Map.entry("Y", "uuuu"),
            Map.entry("y", "uu"),
            Map.entry("m", "MM"),
            Map.entry("b", "MMM"),
            Map.entry("B", "MMMM"),
            Map.entry("d", "dd"),
            Map.entry("H", "HH"),
            Map.entry("I", "hh"),
            Map.entry("p", "a"),
            Map.entry("M", "mm"),
            Map.entry("S", "ss"),
            Map.entry("g", "SSS"),
            Map.entry("f", "SSSSSS"),
            Map.entry("z", "xx"),
            Map.entry("Z", "'UTC'"));

    /** Seconds since 1970. */
    static final String EPOCH = "%s";

    private TimeFormats() {}

    /** The type that is as fine as the format. */
    static ColumnType typeOf(String format) {
        return ColumnType.of(format.matches(".*%-?[sHI].*") ? "timestamp_s" : "date");
    }

    static String format(LocalDateTime time, String format) {
        return SPECIFIER
                .matcher(format)
                .replaceAll(part -> part.group().equals(EPOCH)
                        ? String.valueOf(time.toEpochSecond(ZoneOffset.UTC))
                        : DateTimeFormatter.ofPattern(PATTERNS.getOrDefault(part.group(1), "'%'"), Locale.ENGLISH)
                                .format(time.atOffset(ZoneOffset.UTC)));
    }
}
