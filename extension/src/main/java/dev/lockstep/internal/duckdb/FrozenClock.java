package dev.lockstep.internal.duckdb;

import dev.lockstep.assertions.internal.text.Names;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Pattern;

/** Shadows DuckDB's clock functions. It costs nothing until some SQL reads the clock. */
final class FrozenClock {
    private static final List<String> TELLTALES =
            List.of("now", "current_", "today", "localtime", "transaction_t", "age", "ago");
    private static final Pattern READS_CLOCK = Pattern.compile(
            "\\b(now|today|ago|age|transaction_timestamp|localtime(stamp)?|(get_)?current_(date|(local)?time(stamp)?))\\b");
    private static final String NOW = "getvariable('lockstep_now')::timestamptz";

    static final String DEFINITIONS = String.join(
            ";",
            macro("now()", NOW),
            macro("get_current_timestamp()", NOW),
            macro("transaction_timestamp()", NOW),
            macro("current_date()", NOW + "::date"),
            macro("today()", NOW + "::date"),
            macro("current_localtimestamp()", NOW + "::timestamp"),
            macro("current_localtime()", NOW + "::timestamp::time"),
            macro("get_current_time()", NOW + "::timetz"),
            macro("ago(span)", NOW + " - span::interval"),
            macro("age(since)", "system.main.age(" + NOW + "::date::timestamp, since::timestamp)")
                    + ", (until, since) as system.main.age(until, since)");

    private FrozenClock() {}

    static boolean isReadBy(String sql) {
        String lower = Names.lower(sql);
        return TELLTALES.stream().anyMatch(lower::contains)
                && READS_CLOCK.matcher(lower).find();
    }

    static String setTo(LocalDateTime now) {
        return "set variable lockstep_now = timestamptz '" + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(now) + "Z'";
    }

    private static String macro(String signature, String body) {
        return "create or replace temp macro " + signature + " as " + body;
    }
}
