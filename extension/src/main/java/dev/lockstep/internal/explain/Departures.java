package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rows that the full refresh has dropped, and that no upsert removes. */
final class Departures {
    private static final int MOST_ROWS_TRIED = 4;

    private Departures() {}

    static Cause of(Case fault) {
        Config config = fault.config();
        List<Feed> feeds = fault.changedFeeds();
        String story = "after " + fault.batch()
                + (fault.moment().expected().isEmpty() || !fault.isKeyed()
                        ? " the query no longer returns " + fault.name() + ", but the stored row was left behind."
                        : " a row no longer counts towards " + fault.name()
                                + ", but the query did not select that key again.");
        Place place = config.place("unique_key", "partition_by", "event_time", "pre[-_]hook", "incremental_strategy");
        if (!fault.moment().arrived()) {
            return Cause.of(null, story, place);
        }
        if (feeds.isEmpty()) {
            return fault.hasOwnVars()
                    ? Cause.of(null, story, place)
                    : Cause.of(
                            FailureKind.ROW_LEAVES_THE_RESULT,
                            story,
                            place,
                            "No input changed: it left as the clock moved on.");
        }
        for (Feed feed : feeds) {
            Optional<String> others = withoutSuccessor(fault, feed);
            if (others.isPresent()) {
                return countsElsewhere(fault, feed, others.get())
                        ? WriteFaults.notCleared(fault, fault.moment().extra().get(0), story)
                                .orElseGet(() -> moved(config, story, place, feed))
                        : Cause.of(
                                FailureKind.ROW_LEAVES_THE_RESULT,
                                story,
                                place,
                                "A change in " + feed.name() + " took it out of the result.");
            }
        }
        Feed feed = feeds.get(0);
        return feed.removed()
                ? Cause.of(FailureKind.ROW_LEAVES_THE_RESULT, story, place, "A row of " + feed.name() + " was deleted.")
                : Cause.of(null, story, place);
    }

    private static Cause moved(Config config, String story, @Nullable Place place, Feed feed) {
        boolean replacesRows =
                config.matchesByKey() || config.overwrites() || config.model().isMicrobatch() || config.has("pre-hook");
        String changed = "A row of " + feed.name() + " changed, and ";
        return replacesRows
                ? Cause.of(
                        FailureKind.MOVING_KEY,
                        story,
                        place,
                        changed + "now comes out under another " + (config.matchesByKey() ? "key." : "partition."))
                : Cause.of(
                        FailureKind.OVERLAP_APPENDED,
                        story,
                        place,
                        changed + "its new version does not replace the old one.",
                        WriteFaults.onlyInserts(config));
    }

    /** Finds the new row that took this key's rows away, and gives a query for the feed's other rows. */
    private static Optional<String> withoutSuccessor(Case fault, Feed feed) {
        Kept added = feed.added();
        Set<@Nullable String> stored =
                new HashSet<>(fault.moment().before().get(0).cells());
        String id = feed.identifier().name();
        List<List<@Nullable String>> likeliest = added.rows().stream()
                .sorted(Comparator.comparingLong(
                        cells -> -cells.stream().filter(stored::contains).count()))
                .limit(MOST_ROWS_TRIED)
                .toList();
        for (List<@Nullable String> cells : likeliest) {
            String others = "(from " + feed.table() + " where not ("
                    + new Focus(added.names(), List.of(cells)).condition(added.columns()) + "))";
            Focus sameId = new Focus(
                    List.of(id),
                    List.of(Collections.singletonList(cells.get(added.names().indexOf(id)))));
            String undone = "(from " + others + " union all from " + feed.removedRows() + " where "
                    + sameId.condition(added.columns()) + ")";
            if (fault.differsWith(feed, undone)) {
                return Optional.of(others);
            }
        }
        return Optional.empty();
    }

    /** Whether the full refresh has rows under other keys that the feed's other rows alone do not give it. */
    private static boolean countsElsewhere(Case fault, Feed feed, String others) {
        Kept with = fault.step().fullRefresh();
        List<String> columns = fault.history().columns();
        List<Row> own = fault.moment().expected();
        return with != null
                && fault.lab()
                        .fullRefreshWith(feed, others)
                        .filter(without -> with.isWhole()
                                ? !Row.minus(Row.minus(with.in(columns), without.in(columns)), own)
                                        .isEmpty()
                                : with.total() - own.size()
                                        > without.total()
                                                - fault.rowsIn(without).size())
                        .isPresent();
    }

    /** Whether all that happened to the key is that rows stopped counting towards it. */
    static boolean explain(Case fault) {
        List<Feed> feeds = fault.changedFeeds();
        return fault.moment().selected().isEmpty()
                && !fault.moment().before().isEmpty()
                && !feeds.isEmpty()
                && feeds.stream()
                        .allMatch(feed -> feed.removed()
                                && (feed.added().total() == 0 || !fault.differsWith(feed, feed.unchangedRows())));
    }
}
