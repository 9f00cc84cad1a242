package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.materialize.RunObserver;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4}[-/]?\\d\\d[-/]?\\d\\d)(?:[ T_]?(\\d\\d:?\\d\\d:?\\d\\d)(?:\\.\\d+)? ?(?:Z|UTC|\\+00(?::?00)?)?)?");
    private static final DateTimeFormatter DIGITS = DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT);
    private static final Pattern EPOCH = Pattern.compile("\\d{10}(\\d{3})*(\\.\\d+)?");
    private static final Pattern ZONED = Pattern.compile("(?i)time\\s*_?zone|utc_timestamp");
    private static final long ZONE_STEP_SECONDS = 900;
    private static final long WIDEST_ZONE_SECONDS = 14 * 3600;

    /** How a value tells of its invocation. */
    private record Stamp(String form, long offsetSeconds) {
        static final Stamp DAY = new Stamp("day", 0);
        static final Stamp ID = new Stamp("id", 0);
    }

    private AuditColumns() {}

    /** Given the first rows of a full refresh of the model or an ancestor, and the invocation that built them. */
    public static List<String> of(
            Stage stage,
            Node model,
            Map<String, Object> vars,
            TextRows built,
            Invocation invocation,
            List<String> key) {
        Map<String, Stamp> days = new LinkedHashMap<>();
        Map<String, Stamp> instants = new LinkedHashMap<>();
        for (String column : suspects(built, invocation, key)) {
            stamps(built, column, invocation).stream()
                    .filter(stamp -> isStoredAs(stamp, stage, column))
                    .forEach(stamp -> (stamp.equals(Stamp.DAY) ? days : instants).put(column, stamp));
        }
        // The smallest step that shows, so that the rows of a window on the clock stay.
        List<String> byInstant = following(stage, model, vars, instants, Duration.ofSeconds(1));
        byInstant.forEach(days::remove);
        return Stream.concat(byInstant.stream(), following(stage, model, vars, days, Duration.ofDays(1)).stream())
                .toList();
    }

    /** The columns that look like audit columns in this one build. */
    static List<String> suspects(TextRows built, Invocation invocation, List<String> key) {
        return built.columns().stream()
                .filter(column -> key.stream().noneMatch(column::equalsIgnoreCase))
                .filter(column -> !stamps(built, column, invocation).isEmpty())
                .toList();
    }

    /** A stored value that no run so far can have stamped is data, and may be stale. */
    private static boolean isStoredAs(Stamp stamp, Stage stage, String column) {
        if (stamp.equals(Stamp.ID)
                || stage.workspace().describe(stage.model().relation()).stream()
                        .noneMatch(stored -> stored.name().equalsIgnoreCase(column))) {
            return true;
        }
        String name = Sql.name(column);
        String stored = "(select distinct " + name + " from " + stage.table() + " where " + name + " is not null)";
        return stage.workspace().session().text(stored, Comparisons.SMALL).rows().stream()
                .allMatch(row -> stage.clocksSoFar().stream()
                        .anyMatch(clock -> stamps(String.valueOf(row.get(0)), clock).stream()
                                .anyMatch(other -> other.form().equals(stamp.form()))));
    }

    private static List<String> following(
            Stage stage, Node model, Map<String, Object> vars, Map<String, Stamp> suspects, Duration step) {
        if (suspects.isEmpty()) {
            return List.of();
        }
        return stage.probe(live -> {
            StringBuilder sql = new StringBuilder();
            FullRefresh later = FullRefresh.build(
                    live,
                    model.id().equals(live.model().id()) ? live.spec().model() : model.name(),
                    vars,
                    live.now().plus(step),
                    new RunObserver() {
                        @Override
                        public void executed(String statement, long changed) {
                            sql.append(statement);
                        }
                    });
            if (later.failure() != null) {
                return List.of();
            }
            later.invocation()
                    .lineage(model, live.workspace().inputIds())
                    .forEach(node -> sql.append(node.definition().code()));
            TextRows values = live.workspace()
                    .session()
                    .text(
                            "(select distinct " + Sql.names(suspects.keySet()) + " from " + later.table() + ")",
                            Comparisons.SMALL);
            return suspects.entrySet().stream()
                    .filter(suspect ->
                            stamps(values, suspect.getKey(), later.invocation()).contains(suspect.getValue()))
                    .filter(suspect -> values.whole()
                            && (suspect.getValue().offsetSeconds() == 0
                                    || ZONED.matcher(sql).find()))
                    .map(Map.Entry::getKey)
                    .toList();
        });
    }

    /** None unless the column has one value throughout. */
    private static List<Stamp> stamps(TextRows rows, String column, Invocation invocation) {
        Set<List<@Nullable String>> distinct = rows.counts(List.of(column)).keySet();
        String value = distinct.size() == 1 ? distinct.iterator().next().get(0) : null;
        if (value == null) {
            return List.of();
        }
        return Names.lower(value).contains(invocation.id()) ? List.of(Stamp.ID) : stamps(value, invocation.now());
    }

    /** Midnight can be both the day and the time. */
    private static List<Stamp> stamps(String value, LocalDateTime clock) {
        LocalDateTime now = clock.truncatedTo(ChronoUnit.SECONDS);
        if (value.startsWith(String.valueOf(now.toEpochSecond(ZoneOffset.UTC)))
                && EPOCH.matcher(value).matches()) {
            return List.of(new Stamp("epoch", 0));
        }
        Matcher written = TIME.matcher(value);
        if (!written.matches()) {
            return List.of();
        }
        boolean hasTime = written.group(2) != null;
        LocalDateTime time;
        try {
            time = LocalDateTime.parse(
                    (written.group(1) + (hasTime ? written.group(2) : "000000")).replaceAll("\\D", ""), DIGITS);
        } catch (DateTimeParseException notATime) {
            return List.of();
        }
        List<Stamp> stamps = new ArrayList<>();
        if (time.equals(now.truncatedTo(ChronoUnit.DAYS))) {
            stamps.add(Stamp.DAY);
        }
        long offset = ChronoUnit.SECONDS.between(now, time);
        if (hasTime && offset % ZONE_STEP_SECONDS == 0 && Math.abs(offset) <= WIDEST_ZONE_SECONDS) {
            stamps.add(new Stamp("time", offset));
        }
        return stamps;
    }
}
