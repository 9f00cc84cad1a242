package dev.lockstep.internal.materialize;

import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.warehouse.Window;
import dev.lockstep.internal.yaml.Props;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The windows that one run of a microbatch model covers. */
public final class Microbatch {
    private static final int MOST_WINDOWS = 20_000;
    private static final Map<String, ChronoUnit> SIZES = Map.of(
            "hour", ChronoUnit.HOURS, "day", ChronoUnit.DAYS, "month", ChronoUnit.MONTHS, "year", ChronoUnit.YEARS);
    private static final Map<ChronoUnit, DateTimeFormatter> IDS = Map.of(
            ChronoUnit.HOURS,
            id("uuuuMMdd'T'HH"),
            ChronoUnit.DAYS,
            id("uuuuMMdd"),
            ChronoUnit.MONTHS,
            id("uuuuMM"),
            ChronoUnit.YEARS,
            id("uuuu"));

    record Bounds(@Nullable LocalDateTime start, @Nullable LocalDateTime end) {}

    private final ChronoUnit size;
    private final LocalDateTime begin;
    private final long lookback;

    /** Rejects the configs that dbt rejects. */
    public Microbatch(Props config) {
        for (String required : List.of("event_time", "begin", "batch_size")) {
            if (!config.has(required)) {
                throw new DbtError("Microbatch model must provide a '" + required + "' config.");
            }
        }
        ChronoUnit unit = SIZES.get(config.text("batch_size", ""));
        if (unit == null || !(config.get("lookback") instanceof Long batches)) {
            throw new DbtError(
                    "Microbatch model must provide a 'batch_size' of hour, day, month or year, and a whole number as 'lookback'.");
        }
        this.size = unit;
        this.lookback = batches;
        this.begin = begin(config.text("begin", ""));
    }

    public LocalDateTime begin() {
        return begin;
    }

    /** The windows of an incremental run, given dbt's {@code --event-time-start} and {@code --event-time-end}. */
    public List<Window> windows(LocalDateTime now, @Nullable LocalDateTime start, @Nullable LocalDateTime end) {
        return windows(now, true, new Bounds(start, end));
    }

    List<Window> windows(LocalDateTime now, boolean incremental, Bounds bounds) {
        if ((bounds.start() == null) != (bounds.end() == null)
                || (bounds.start() != null && !bounds.start().isBefore(bounds.end()))) {
            throw new DbtError("event_time_start and event_time_end must be given together, the start before the end.");
        }
        LocalDateTime until = Objects.requireNonNullElse(bounds.end(), now);
        // dbt never finds its own start time on a boundary, since only the boundary has a time zone.
        LocalDateTime end =
                floor(until).equals(bounds.end()) ? until : floor(until).plus(1, size);
        LocalDateTime start = bounds.start() != null
                ? floor(bounds.start())
                : incremental ? end.minus(lookback + 1, size) : floor(begin);
        if (size.between(start, end) > MOST_WINDOWS) {
            throw new Refusal("a run may have at most " + MOST_WINDOWS + " microbatches, and this one has "
                    + size.between(start, end) + ". Set `now` nearer to the model's `begin`.");
        }
        List<Window> windows = new ArrayList<>();
        do {
            LocalDateTime next = start.plus(1, size);
            windows.add(new Window(
                    Objects.requireNonNull(IDS.get(size)).format(start), start, next.isBefore(end) ? next : end));
            start = next;
        } while (start.isBefore(end));
        return windows;
    }

    private LocalDateTime floor(LocalDateTime time) {
        return switch (size) {
            case MONTHS -> time.toLocalDate().withDayOfMonth(1).atStartOfDay();
            case YEARS -> time.toLocalDate().withDayOfYear(1).atStartOfDay();
            default -> time.truncatedTo(size);
        };
    }

    /** dbt reads the fields of {@code begin} as UTC, whatever its offset. */
    private static LocalDateTime begin(String text) {
        try {
            return text.contains(":")
                    ? LocalDateTime.parse(text.replace(' ', 'T'), DateTimeFormatter.ISO_DATE_TIME)
                    : LocalDate.parse(text.replace("-", ""), DateTimeFormatter.BASIC_ISO_DATE)
                            .atStartOfDay();
        } catch (DateTimeParseException e) {
            throw new DbtError(
                    "Microbatch model must provide a 'begin' config of valid datetime (ISO format), but got: " + text
                            + ".");
        }
    }

    private static DateTimeFormatter id(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
    }
}
