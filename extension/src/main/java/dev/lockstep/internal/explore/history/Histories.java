package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.explore.promise.Promises;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The histories of a search, in the order in which they are tried. A larger budget only adds to the end. */
public final class Histories {
    /** A little under the longest span of a history, which has its runs to hold as well. */
    public static final Duration LONGEST_LATENESS = Duration.ofDays(360);

    private static final int MOST_BOUNDARIES = 40;

    private Histories() {}

    /** Directed histories come first. Then random ones take turns with those that vary one column. */
    public static Stream<Template> of(Stock stock, long seed) {
        Variations variations = new Variations(stock);
        List<Template> apart = variations.apart();
        Stream<Template> mixed = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> i % 2 == 1 && i / 2 < apart.size()
                        ? apart.get(i / 2)
                        : new Template(Template.RANDOM, () -> RandomHistory.of(stock, Seeds.random(seed, i))));
        List<Template> directed = new ArrayList<>(Hazards.common(stock));
        directed.addAll(variations.together());
        List<Template> boundaries = Hazards.boundaries(stock);
        // However many tables and intervals a model has, random histories get their turn.
        directed.addAll(boundaries.subList(0, Math.min(boundaries.size(), MOST_BOUNDARIES)));
        return Stream.concat(directed.stream(), mixed);
    }

    /**
     * Histories in which a row of a new entity is this late behind a row that was on time, under the least favourable
     * timing: the first row at midnight and the next load a moment later, with its run at once or as late as it may be.
     */
    public static List<History> withLateRow(Stock stock, Duration lateness) {
        List<Duration> gaps =
                stock.timing().readsClock() ? List.of(Duration.ZERO, Promises.LONGEST_GAP) : List.of(Duration.ZERO);
        List<History> histories = new ArrayList<>();
        for (InputTable table : stock.promises().read()) {
            for (Duration gap : table.eventTimes().isEmpty() ? List.<Duration>of() : gaps) {
                Draft draft = stock.fromMidnight().draft();
                LocalDateTime moment = draft.load().plus(1, stock.promises().loadGrain());
                draft.all(1).run(gap).loadedAt(moment).all(2, table);
                Row row = draft.row(table, 2, 1);
                histories.add(draft.insert(Row.of(
                                table,
                                field -> row.get(field) instanceof LocalDateTime
                                        ? Collections.min(List.of(
                                                Row.ceiling(field, draft.load().minus(lateness)), draft.load()))
                                        : row.get(field)))
                        .history());
            }
        }
        return histories;
    }
}
