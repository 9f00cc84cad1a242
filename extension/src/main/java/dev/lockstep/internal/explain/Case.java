package dev.lockstep.internal.explain;

import dev.lockstep.internal.spec.BatchSpec;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One key at the step where it went wrong. A model with no key shows a changed row as one missing and one extra, so
 * there a case is all of the rows that went wrong in that step.
 */
final class Case {
    private static final int MOST_CELLS_NAMED = 3;

    private final Inquiry inquiry;
    private final List<KeyHistory> keys;
    private final int index;
    private final Moment moment;

    Case(Inquiry inquiry, List<KeyHistory> keys, int index) {
        this.inquiry = inquiry;
        this.keys = keys;
        this.index = index;
        this.moment = keys.size() == 1
                ? keys.get(0).moments().get(index)
                : Moment.of(
                        null,
                        keys.stream().anyMatch(key -> key.moments().get(index).arrived()),
                        all(Moment::before),
                        all(Moment::selected),
                        all(Moment::stored),
                        all(Moment::expected));
    }

    private List<Row> all(Function<Moment, List<Row>> part) {
        return keys.stream()
                .flatMap(key -> part.apply(key.moments().get(index)).stream())
                .toList();
    }

    Inquiry inquiry() {
        return inquiry;
    }

    History history() {
        return inquiry.history();
    }

    List<KeyHistory> keys() {
        return keys;
    }

    int index() {
        return index;
    }

    Step step() {
        return history().steps().get(index);
    }

    /** The step before; there is one whenever this one is incremental. */
    Step previous() {
        return history().steps().get(index - 1);
    }

    Moment moment() {
        return moment;
    }

    Lab lab() {
        return inquiry.lab(step());
    }

    Config config() {
        return inquiry.config(step());
    }

    Filters filters() {
        return inquiry.filters(step());
    }

    BatchSpec.Run settings() {
        return inquiry.replay().spec().batches().get(step().batch() - 1).run();
    }

    /** Whether the run had vars that the full refresh does not. */
    boolean hasOwnVars() {
        return !inquiry.replay().vars().entrySet().containsAll(settings().vars().entrySet());
    }

    boolean isKeyed() {
        return !history().key().isEmpty();
    }

    Focus focus() {
        return new Focus(
                history().identity(),
                keys.stream().map(key -> key.key().cells()).toList());
    }

    /** This case's rows in another result of the model. */
    List<Row> rowsIn(Kept table) {
        Map<Row, List<Row>> groups =
                table.grouped(history().identity(), history().columns());
        return keys.stream()
                .flatMap(key -> groups.getOrDefault(key.key(), List.of()).stream())
                .toList();
    }

    /** Whether a query with this result would have brought what is missing, and nothing wrong. */
    boolean isMendedBy(Kept increment) {
        List<Row> rows = rowsIn(increment);
        return Row.minus(moment.missing(), rows).isEmpty() && moment.expected().containsAll(rows);
    }

    /** The columns in which the first missing row differs from the first row that is there in its place. */
    List<String> differingColumns() {
        if (moment.missing().isEmpty() || moment.extra().isEmpty()) {
            return List.of();
        }
        Row missing = moment.missing().get(0);
        return moment.extra().stream()
                .map(extra -> IntStream.range(0, history().columns().size())
                        .filter(i -> !missing.agreesAt(i, extra))
                        .mapToObj(history().columns()::get)
                        .toList())
                .min(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** Null also for a column that is not compared. */
    @Nullable
    String cell(Row row, String column) {
        List<String> columns = history().columns();
        return IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).equalsIgnoreCase(column))
                .mapToObj(row.cells()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Those of the columns that are compared, and NULL in the row. */
    List<String> nullsIn(Row row, Collection<String> names) {
        return history().columns().stream()
                .filter(column -> names.stream().anyMatch(column::equalsIgnoreCase) && cell(row, column) == null)
                .toList();
    }

    /** The feeds whose changes since the last run bear on this case's rows. */
    List<Feed> changedFeeds() {
        return !moment.arrived()
                ? List.of()
                : lab().feeds().stream()
                        .filter(feed -> feed.changed() && differsWith(feed, feed.earlier()))
                        .toList();
    }

    /** Whether the full refresh would have other rows for this case if the feed held those of this query. */
    boolean differsWith(Feed feed, String rows) {
        return lab().fullRefreshWith(feed, rows)
                .map(other -> !Row.same(rowsIn(other), moment.expected()))
                .orElse(true);
    }

    /** Such as {@code product_id 4}. */
    String name() {
        List<String> columns = history().identity();
        List<@Nullable String> cells = keys.get(0).key().cells();
        if (isKeyed()) {
            return name(columns, cells);
        }
        int named = Math.min(columns.size(), MOST_CELLS_NAMED);
        return "the row (" + pairs(columns.subList(0, named), cells) + (named < columns.size() ? ", …)" : ")");
    }

    static String name(List<String> key, List<@Nullable String> cells) {
        return key.size() > 1 ? "(" + pairs(key, cells) + ")" : pairs(key, cells);
    }

    private static String pairs(List<String> columns, List<@Nullable String> cells) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> columns.get(i) + " " + Values.shown(cells.get(i)))
                .collect(Collectors.joining(", "));
    }

    String batch() {
        return step().label();
    }

    /** The run, as the subject of a sentence. */
    String run() {
        return step().rerun() ? batch() : "the run of " + batch();
    }
}
