package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.materialize.RunObserver;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns whose value is the run's clock or invocation id. Equal values alone could be chance, so a column
 * counts only if it follows when the model is built again at another time.
 */
public final class AuditColumns {
    private static final Pattern TIME =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[ T](\\d\\d:\\d\\d:\\d\\d)(\\.\\d+)? ?(Z|\\+00(:?00)?)?");
    private static final Pattern ZONED = Pattern.compile("(?i)time\\s*_?zone|utc_timestamp");
    private static final long ZONE_STEP_SECONDS = 900;
    private static final long WIDEST_ZONE_SECONDS = 14 * 3600;

    /** How a value tells of its invocation. */
    private record Stamp(String form, long offsetSeconds) {
        static final Stamp DAY = new Stamp("day", 0);
    }

    private AuditColumns() {}

    /** Given the first rows of a full refresh, and the invocation that built them. */
    public static List<String> of(
            Stage stage, Map<String, Object> vars, TextRows built, Invocation invocation, List<String> key) {
        Map<String, Stamp> days = new LinkedHashMap<>();
        Map<String, Stamp> instants = new LinkedHashMap<>();
        for (String column : built.columns()) {
            Stamp stamp = stamp(built.counts(List.of(column)).keySet(), invocation);
            if (stamp != null && key.stream().noneMatch(column::equalsIgnoreCase)) {
                (stamp.equals(Stamp.DAY) ? days : instants).put(column, stamp);
            }
        }
        // The smallest step that shows, so that the rows of a window on the clock stay.
        return Stream.concat(
                        following(stage, vars, instants, Duration.ofSeconds(1)).stream(),
                        following(stage, vars, days, Duration.ofDays(1)).stream())
                .toList();
    }

    private static List<String> following(
            Stage stage, Map<String, Object> vars, Map<String, Stamp> suspects, Duration step) {
        if (suspects.isEmpty()) {
            return List.of();
        }
        return stage.probe(live -> {
            StringBuilder sql = new StringBuilder();
            FullRefresh later = FullRefresh.build(
                    live, live.spec().model(), vars, live.now().plus(step), new RunObserver() {
                        @Override
                        public void executed(String statement, long changed) {
                            sql.append(statement);
                        }
                    });
            if (later.failure() != null) {
                return List.of();
            }
            later.invocation()
                    .lineage(live.model(), live.workspace().inputIds())
                    .forEach(node -> sql.append(node.definition().code()));
            TextRows values = live.workspace()
                    .session()
                    .text(
                            "(select distinct " + Sql.names(suspects.keySet()) + " from " + later.table() + ")",
                            Comparisons.SMALL);
            return suspects.entrySet().stream()
                    .filter(suspect -> suspect.getValue()
                            .equals(stamp(
                                    values.counts(List.of(suspect.getKey())).keySet(), later.invocation())))
                    .filter(suspect -> values.whole()
                            && (suspect.getValue().offsetSeconds() == 0
                                    || ZONED.matcher(sql).find()))
                    .map(Map.Entry::getKey)
                    .toList();
        });
    }

    private static @Nullable Stamp stamp(Set<List<@Nullable String>> distinct, Invocation invocation) {
        String value = distinct.size() == 1 ? distinct.iterator().next().get(0) : null;
        if (value == null) {
            return null;
        }
        LocalDateTime now = invocation.now().truncatedTo(ChronoUnit.SECONDS);
        if (Names.lower(value).contains(invocation.id())) {
            return new Stamp("id", 0);
        }
        if (value.equals(now.toLocalDate().toString())) {
            return Stamp.DAY;
        }
        if (value.matches(now.toEpochSecond(ZoneOffset.UTC) + "(\\d{3})*(\\.\\d+)?")) {
            return new Stamp("epoch", 0);
        }
        Matcher time = TIME.matcher(value);
        try {
            long offset = time.matches()
                    ? ChronoUnit.SECONDS.between(now, LocalDateTime.parse(time.group(1) + "T" + time.group(2)))
                    : -1;
            return offset % ZONE_STEP_SECONDS == 0 && Math.abs(offset) <= WIDEST_ZONE_SECONDS
                    ? new Stamp("time", offset)
                    : null;
        } catch (DateTimeParseException notATime) {
            return null;
        }
    }
}
