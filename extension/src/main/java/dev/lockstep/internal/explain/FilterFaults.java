package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the comparison that kept the needed rows out of the increment, by lifting each in turn. */
final class FilterFaults {
    private static final int MOST_VALUES_TRIED = 8;

    private final Case fault;
    /** Each of them mends the case by itself or, if {@link #together}, all are needed. */
    private final List<Bound> bounds;

    private final boolean together;

    private FilterFaults(Case fault, List<Bound> bounds, boolean together) {
        this.fault = fault;
        this.bounds = bounds;
        this.together = together;
    }

    static Optional<Cause> of(Case fault) {
        List<Bound> own = fault.filters().bounds();
        Predicate<Kept> mends = fault::isMendedBy;
        // A query that adds to its stored totals is not mended by reading everything, but it does answer to its filter.
        Predicate<Kept> moves =
                other -> !Row.same(fault.rowsIn(other), fault.moment().selected());
        return alone(fault, own, mends)
                .or(() -> together(fault, own))
                .or(() -> alone(fault, fault.filters().sharedBounds(), mends))
                .map(FilterFaults::cause)
                .or(() -> Lookups.of(fault))
                .or(() -> fault.moment().selected().isEmpty()
                        ? alone(fault, own, moves).map(FilterFaults::cause)
                        : Optional.empty())
                .or(() -> Departures.explain(fault)
                        ? Optional.of(Departures.of(fault))
                        : PartialReads.olderVersion(fault));
    }

    private static Optional<FilterFaults> alone(Case fault, List<Bound> candidates, Predicate<Kept> test) {
        List<Bound> found = candidates.stream()
                .filter(bound -> fault.lab()
                        .select(bound.replacedBy(Bound.TRUE, List.of()))
                        .filter(test)
                        .isPresent())
                .toList();
        return found.isEmpty() ? Optional.empty() : Optional.of(new FilterFaults(fault, found, false));
    }

    private static Optional<FilterFaults> together(Case fault, List<Bound> candidates) {
        Predicate<List<Bound>> mend = lifted -> !lifted.isEmpty()
                && fault.lab()
                        .select(lifted.get(0).replacedBy(Bound.TRUE, lifted))
                        .filter(fault::isMendedBy)
                        .isPresent();
        if (candidates.size() < 2 || !mend.test(candidates)) {
            return Optional.empty();
        }
        List<Bound> needed = new ArrayList<>(candidates);
        for (Bound bound : candidates) {
            if (mend.test(needed.stream().filter(other -> !other.equals(bound)).toList())) {
                needed.remove(bound);
            }
        }
        return Optional.of(new FilterFaults(fault, needed, true));
    }

    private Cause cause() {
        List<Sides> all = bounds.stream().map(bound -> new Sides(fault, bound)).toList();
        Sides first = all.get(0);
        if (fault.moment().selected().isEmpty()) {
            Optional<Cause> empty = all.stream()
                    .flatMap(sides -> Cutoffs.empty(fault, sides).stream())
                    .findFirst();
            if (empty.isPresent()) {
                return empty.get();
            }
        }
        List<Feed> changed = fault.changedFeeds();
        for (Sides sides : all) {
            for (Feed feed : changed) {
                Optional<Sides.Reading> turnedAway = needed(sides, reading -> sides.carries(feed, reading));
                if (turnedAway.isPresent()) {
                    return new Cutoffs(fault, sides, turnedAway.get(), feed).cause();
                }
            }
        }
        if (all.stream().allMatch(sides -> sides.readings().isEmpty())) {
            return Lookups.guard(fault, first.bound())
                    .or(() -> PartialReads.of(fault, first.bound().place(), ""))
                    .orElseGet(() ->
                            Cause.of(null, notSelected(fault), first.bound().place()));
        }
        for (Feed feed : changed) {
            List<Sides> blind = all.stream()
                    .filter(sides -> feed.added().total() > 0 && !sides.watches(feed))
                    .toList();
            if (together ? !blind.isEmpty() : blind.size() == all.size()) {
                return oneSided(fault, feed, blind.get(0).bound().place(), leftOut(blind.get(0)));
            }
        }
        if (Departures.explain(fault)) {
            return Departures.of(fault);
        }
        if (changed.isEmpty()
                && fault.moment().arrived()
                && fault.moment().selected().isEmpty()) {
            return withoutNewRows(first);
        }
        return PartialReads.of(fault, first.bound().place(), leftOut(first))
                .orElseGet(() -> Cause.of(
                        null,
                        fault.moment().selected().isEmpty() ? notSelected(fault) : PartialReads.story(fault),
                        first.bound().place(),
                        leftOut(first)));
    }

    /** The clock alone changed what the full refresh has. */
    private Cause withoutNewRows(Sides sides) {
        Optional<Sides.Reading> released = needed(sides, reading -> true)
                .filter(unused -> fault.moment().before().isEmpty());
        return released.map(reading -> new Cutoffs(fault, sides, reading, null).cause())
                .orElseGet(() -> Cause.of(
                        null,
                        "by " + fault.batch() + " the full refresh has other values for " + fault.name()
                                + " though no input changed, and the incremental query did not select it.",
                        sides.bound().place(),
                        "A value computed from the clock goes stale in the rows that are not selected again."));
    }

    private String leftOut(Sides sides) {
        return needed(sides, reading -> true)
                .map(reading -> Cutoffs.compared(sides, reading, "a row that it needs"))
                .orElse("");
    }

    /** A value that failed the comparison, and without which lifting it does not give the same rows. */
    private Optional<Sides.Reading> needed(Sides sides, Predicate<Sides.Reading> test) {
        Bound bound = sides.bound();
        List<Bound> others =
                together ? bounds.stream().filter(other -> !other.equals(bound)).toList() : List.of();
        Function<String, Optional<List<Row>>> rows = condition ->
                fault.lab().select(bound.replacedBy(condition, others)).map(fault::rowsIn);
        List<Row> lifted = rows.apply(Bound.TRUE).orElse(List.of());
        List<String> own = fault.moment().missing().stream()
                .flatMap(row -> row.cells().stream())
                .filter(Objects::nonNull)
                .toList();
        return sides.readings().stream()
                .filter(reading -> !reading.passes() && test.test(reading))
                .sorted(Comparator.comparing(reading -> !own.contains(reading.value() == null ? "" : reading.value())))
                .limit(MOST_VALUES_TRIED)
                .filter(reading -> rows.apply(bound.condition() + " or " + isNot(sides.value(), reading.value()))
                        .filter(without -> !Row.same(without, lifted))
                        .isPresent())
                .findFirst();
    }

    private static String isNot(String operand, @Nullable String value) {
        return value == null
                ? "(" + operand + ") is not null"
                : "(" + operand + ") is null or (" + operand + ") <> "
                        + (Values.isNumber(value) && !value.startsWith("0") ? value : Sql.literal(value));
    }

    static String notSelected(Case fault) {
        return fault.batch() + " brought " + (fault.moment().selected().isEmpty() ? "" : "a row for ") + fault.name()
                + ", but the incremental query did not select it.";
    }

    static Cause oneSided(Case fault, Feed feed, @Nullable Place place, String evidence) {
        return Cause.of(
                FailureKind.ONE_SIDED_JOIN,
                fault.batch() + " changed " + fault.name() + " through " + feed.name()
                        + ", but the filter looks at another input.",
                place,
                evidence);
    }
}
