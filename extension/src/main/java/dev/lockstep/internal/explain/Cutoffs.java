package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.rows.Times;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A new row failed a comparison: tells the kinds apart by where the cutoff came from. */
final class Cutoffs {
    private static final Pattern TENANT = Pattern.compile("(?i).*(tenant|shard|source_system|source_name|feed).*");

    private final Case fault;
    private final Sides sides;
    private final Sides.Reading reading;
    private final @Nullable Feed feed;

    /** The feed is the one that brought the row; null if the row was there before, and the clock let it through. */
    Cutoffs(Case fault, Sides sides, Sides.Reading reading, @Nullable Feed feed) {
        this.fault = fault;
        this.sides = sides;
        this.reading = reading;
        this.feed = feed;
    }

    static Optional<Cause> empty(Case fault, Sides sides) {
        boolean emptyTable = fault.previous().table().total() == 0;
        List<Sides.Reading> readings = sides.readings();
        boolean noCutoff = !sides.bound().isList()
                && (readings.isEmpty() ? emptyTable : readings.stream().allMatch(reading -> reading.cutoff() == null));
        return noCutoff ? Optional.of(noCutoff(fault, sides)) : Optional.empty();
    }

    private static Cause noCutoff(Case fault, Sides sides) {
        return Cause.of(
                FailureKind.EMPTY_TARGET,
                FilterFaults.notSelected(fault),
                sides.bound().place(),
                (fault.previous().table().total() == 0
                                ? "The table was empty"
                                : "The table had no value to take it from")
                        + ", so the cutoff was NULL, and no row passes a comparison with NULL.");
    }

    static String compared(Sides sides, Sides.Reading reading, String row) {
        return (sides.bound().isList()
                        ? "The list lacks what " + row + " has: "
                        : "The cutoff was " + Values.shown(reading.cutoff()) + "; " + row + " has ")
                + Values.shown(reading.value()) + ".";
    }

    Cause cause() {
        String story = feed == null
                ? "by " + fault.batch() + " the clock had let " + fault.name()
                        + " into the result, but the incremental query did not select it."
                : FilterFaults.notSelected(fault);
        Cause plain = Cause.of(null, story, sides.bound().place(), compared(sides, reading, "the row"));
        if (reading.value() == null || sides.isFixed()) {
            return plain;
        }
        if (reading.cutoff() == null && !sides.bound().isList()) {
            return noCutoff(fault, sides);
        }
        if (sides.followsClock()) {
            return plain.as(
                    FailureKind.CLOCK_WINDOW_GAP,
                    "The window is counted from the clock, not from what the table holds.");
        }
        if (!sides.isLowerBound() && !Values.isBelow(reading.value(), reading.cutoff())) {
            return plain.as(
                    FailureKind.CLOCK_WINDOW_GAP,
                    "The window ends before the row, so a run cannot pass a gap or catch up.");
        }
        if (Values.areEqual(reading.value(), reading.cutoff()) && !hasLookback()) {
            return (feed == null ? shared() : Optional.<String>empty())
                    .map(why -> plain.as(FailureKind.SHARED_WATERMARK, why))
                    .orElse(plain.as(FailureKind.WATERMARK_TIE, ""));
        }
        return ahead().map(why -> plain.as(FailureKind.FUTURE_ROW, why))
                .or(() -> shared().map(why -> plain.as(FailureKind.SHARED_WATERMARK, why)))
                .orElse(plain.as(FailureKind.LATE_ROW, ""));
    }

    /** Whether the cutoff is set back from the highest stored value, so that meeting it exactly is chance. */
    private boolean hasLookback() {
        boolean subtracts = sides.cutoff().contains("-")
                || fault.step().queried()
                || fault.filters().words().stream().anyMatch(word -> word.matches("interval|\\w*(add|sub)"));
        String cutoff = String.valueOf(reading.cutoff());
        return subtracts
                && fault.previous().table().columns().stream()
                        .noneMatch(column -> Values.fallsOn(highestStored(column), cutoff));
    }

    private @Nullable String highestStored(Column column) {
        Kept stored = fault.previous().table();
        return stored.isWhole()
                ? stored.in(List.of(column.name())).stream()
                        .map(row -> row.cells().get(0))
                        .filter(Objects::nonNull)
                        .max(Values::compare)
                        .orElse(null)
                : highest(column, null, "true");
    }

    /** In the model's table unless another is named. */
    private @Nullable String highest(Column column, @Nullable String table, String condition) {
        return fault.lab()
                .ask(
                        List.of("highest", column, String.valueOf(table), condition),
                        bench -> Optional.ofNullable(bench.cell("select max(" + Sql.name(column.name()) + ") from "
                                + (table == null ? bench.table() : table) + " where " + condition)))
                .flatMap(value -> value)
                .orElse(null);
    }

    /** The row would have passed had no stored time been later than the load that brought it. */
    private Optional<String> ahead() {
        LocalDateTime clock = fault.previous().clock();
        LocalDateTime horizon = fault.lab().feeds().stream()
                .flatMap(each ->
                        each
                                .loadTime()
                                .flatMap(column -> Values.time(highest(column, each.earlier(), "true")))
                                .stream())
                .max(Comparator.naturalOrder())
                .filter(clock::isAfter)
                .orElse(clock);
        String present = Times.format(horizon);
        for (Column column : fault.previous().table().columns()) {
            String stored = Values.isTime(column) ? highestStored(column) : null;
            // A time that the run itself stamped is no row's claim about the future.
            boolean stamped = Values.time(stored).filter(clock::equals).isPresent();
            if (!stamped
                    && Values.isBelow(present, stored)
                    && sides.readings(List.of("capped", column), bench -> capped(bench, column, present)).stream()
                            .anyMatch(capped -> Objects.equals(capped.value(), reading.value())
                                    && Values.isBelow(capped.cutoff(), reading.cutoff())
                                    && !Values.isBelow(capped.value(), capped.cutoff()))) {
                return Optional.of("The cutoff comes from a stored " + column.name() + " of " + stored
                        + ", which was in the future at " + present + ".");
            }
        }
        return Optional.empty();
    }

    private Bound capped(Bench bench, Column column, String present) {
        String name = Sql.name(column.name());
        String limit = "timestamp " + Sql.literal(present);
        bench.session()
                .execute("update " + bench.table() + " set " + name + " = " + limit + " where " + name + " > " + limit);
        return sides.recompiled(bench, fault.step().clock());
    }

    /** The row is behind nothing of its own input or tenant, so the cutoff is another's. */
    private Optional<String> shared() {
        List<Feed> feeds = fault.lab().feeds();
        if (feed == null) {
            List<Feed> own = feeds.stream()
                    .filter(each -> fault.differsWith(each, "(from " + each.table() + " limit 0)"))
                    .toList();
            return own.size() == 1 ? anotherInput(own.get(0)) : Optional.empty();
        }
        List<Column> holding = feed.addedWith(reading.value());
        List<Column> named = holding.stream()
                .filter(column -> sides.bound().words().contains(Names.lower(column.name())))
                .toList();
        List<Column> columns = named.isEmpty() ? holding : named;
        if (!columns.isEmpty() && columns.stream().allMatch(column -> isInOrder(feed, column, "true"))) {
            return anotherInput(feed);
        }
        return columns.stream()
                .flatMap(column -> anotherTenant(feed, column).stream())
                .findFirst();
    }

    private boolean isInOrder(Feed own, Column column, String among) {
        String newest = highest(column, own.earlier(), among);
        return !Values.isBelow(reading.value(), newest) || Values.fallsOn(newest, String.valueOf(reading.value()));
    }

    private Optional<String> anotherInput(Feed own) {
        return fault.lab().feeds().stream()
                .filter(other -> !other.equals(own))
                .filter(other -> other.added().columns().stream()
                        .filter(column -> Values.isTime(column)
                                == Values.time(reading.value()).isPresent())
                        .map(column -> highest(column, other.earlier(), "true"))
                        .anyMatch(newest -> newest != null
                                && Values.isNumber(newest) == Values.isNumber(reading.value())
                                && !Values.isBelow(newest, reading.cutoff())))
                .findFirst()
                .map(other ->
                        "The row is not late within " + own.name() + ": the cutoff comes from " + other.name() + ".");
    }

    /** Any column parts a late row from the newer ones. It names a tenant if it says so, or if ids count within it. */
    private Optional<String> anotherTenant(Feed own, Column ordered) {
        List<String> key = fault.history().key();
        boolean countsWithin = Values.isNumber(reading.value())
                && key.size() > 1
                && key.stream().anyMatch(ordered.name()::equalsIgnoreCase);
        for (Column column : own.added().columns()) {
            if (column.equals(ordered)
                    || !(TENANT.matcher(column.name()).matches()
                            || (countsWithin && key.stream().anyMatch(column.name()::equalsIgnoreCase)))) {
                continue;
            }
            for (Row row : own.added().in(List.of(column.name(), ordered.name()))) {
                String tenant = row.cells().get(0);
                if (Values.fallsOn(row.cells().get(1), String.valueOf(reading.value()))
                        && isInOrder(own, ordered, Sql.name(column.name()) + " = " + Sql.literal(tenant))) {
                    return Optional.of("The row is not late within " + column.name() + " " + Values.shown(tenant)
                            + ": the cutoff comes from another.");
                }
            }
        }
        return Optional.empty();
    }
}
