package dev.lockstep.internal.explore.aim;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.explore.promise.Promises;
import dev.lockstep.internal.materialize.Microbatch;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The times at which a model is worth trying.
 *
 * @param starts when a history may begin, the likeliest first
 * @param earliestRun from then on, no microbatch's lookback reaches before its {@code begin}
 * @param lengths the intervals that the model and its promises name, shortest first
 * @param reach how far a history may stretch on either side of its start
 * @param windows how many microbatches a first build has; 0 if nothing is a microbatch model
 */
public record Timing(
        List<LocalDateTime> starts,
        LocalDateTime earliestRun,
        List<Duration> lengths,
        Duration reach,
        long windows,
        boolean readsClock) {
    private static final LocalDateTime USUAL_START = LocalDateTime.of(2026, 3, 10, 9, 0);
    private static final Duration USUAL_REACH = Duration.ofDays(300);
    private static final int MOST_LENGTHS = 8;
    private static final int FIRST_REAL_YEAR = 2001;
    private static final int LAST_REAL_YEAR = 2060;

    /**
     * @param bounds the dates that a full build names, as in a filter
     * @param floors the dates that only an incremental run names. They stand for "before everything", so no row is older.
     */
    static Timing of(
            List<Node> lineage,
            List<Duration> named,
            List<LocalDate> bounds,
            List<LocalDate> floors,
            boolean readsClock) {
        List<Duration> lengths = new ArrayList<>(named);
        List<Node> microbatches = lineage.stream().filter(Node::isMicrobatch).toList();
        if (!microbatches.isEmpty()) {
            return ofMicrobatches(microbatches, lengths);
        }
        LocalDateTime earliest = floors.stream()
                .filter(Timing::isReal)
                .map(floor -> floor.plusYears(1).plusDays(1).atTime(USUAL_START.toLocalTime()))
                .max(Comparator.naturalOrder())
                .orElse(LocalDateTime.MIN);
        List<LocalDateTime> starts = Stream.concat(
                        Stream.of(Collections.max(List.of(USUAL_START, earliest))),
                        bounds.stream()
                                .filter(Timing::isReal)
                                .sorted(Comparator.reverseOrder())
                                .flatMap(date -> Stream.of(date.plusDays(10), date, date.minusDays(10)))
                                .map(date -> date.atTime(USUAL_START.toLocalTime()))
                                .filter(start -> start.isAfter(earliest)))
                .distinct()
                .toList();
        return new Timing(starts, LocalDateTime.MIN, usable(lengths), USUAL_REACH, 0, readsClock);
    }

    /** A build costs a query for each window since {@code begin}, so histories stay as near to it as a lookback allows. */
    private static Timing ofMicrobatches(List<Node> models, List<Duration> lengths) {
        LocalDateTime begin = LocalDateTime.MIN;
        Duration reach = Duration.ZERO;
        Duration finest = Duration.ofDays(366);
        for (Node model : models) {
            begin = Collections.max(List.of(begin, new Microbatch(model.config()).begin()));
            Duration size =
                    TimeClues.unit(model.config().text("batch_size", "")).orElse(Duration.ofDays(366));
            Duration lookback = size.multipliedBy(Long.parseLong(model.config().text("lookback", "1")));
            lengths.addAll(0, List.of(lookback, lookback.plus(size)));
            reach = Collections.max(List.of(reach, lookback.plus(size.multipliedBy(2))));
            finest = Collections.min(List.of(finest, size));
        }
        LocalDateTime start = begin.plus(reach).plusHours(finest.toDays() > 0 ? USUAL_START.getHour() : 0);
        return new Timing(
                List.of(start),
                begin.plus(reach),
                usable(lengths),
                Collections.min(List.of(reach, USUAL_REACH)),
                reach.dividedBy(finest),
                true);
    }

    /** With what the promises name, and first of all beginning at the given times. */
    public Timing with(Promises promises, List<LocalDateTime> preferred) {
        List<Duration> all = new ArrayList<>();
        promises.read().forEach(table -> all.add(table.maxLateness()));
        all.removeIf(Objects::isNull);
        all.addAll(lengths);
        return new Timing(
                windows > 0
                        ? starts
                        : Stream.concat(preferred.stream(), starts.stream()).toList(),
                earliestRun,
                usable(all),
                reach,
                windows,
                readsClock);
    }

    private static boolean isReal(LocalDate date) {
        return date.getYear() >= FIRST_REAL_YEAR && date.getYear() <= LAST_REAL_YEAR;
    }

    private static List<Duration> usable(List<Duration> lengths) {
        return lengths.stream()
                .filter(length -> length.toSeconds() > 0 && length.compareTo(USUAL_REACH) < 0)
                .distinct()
                .limit(MOST_LENGTHS)
                .sorted()
                .toList();
    }
}
