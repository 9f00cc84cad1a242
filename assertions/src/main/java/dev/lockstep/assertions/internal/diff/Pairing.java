package dev.lockstep.assertions.internal.diff;

import static dev.lockstep.assertions.internal.diff.Listing.ascending;
import static dev.lockstep.assertions.internal.diff.Tally.concat;
import static dev.lockstep.assertions.internal.diff.Tally.list;
import static dev.lockstep.assertions.internal.diff.Tally.ofSide;

import dev.lockstep.assertions.LockstepException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Pairs rows that only their measures tell apart.
 *
 * <p>Rows are cut into clusters wherever a sorted measure leaps by more than its tolerance, and are paired in sorted
 * order within each. Closeness is not transitive, so this can leave over rows that another order would pair. For such a
 * cluster the database lists which ranks are close, and a maximum matching gives the expected rows new ranks. The
 * database checks every pair in the end, so no pairing can pass rows that differ.
 */
final class Pairing {
    private static final long MOST_CANDIDATE_PAIRS = 1_000_000;

    /** Each costs a sort, and a few leave the clusters small. */
    private static final int MOST_CUTTING_MEASURES = 4;

    /** @param sql a {@code with} clause that ends in the tally */
    record Result(String sql, boolean best) {}

    private record Contest(double candidatePairs, boolean surelyDiffers) {}

    private final Database database;
    private final Comparison comparison;
    private final Tally tally;

    Pairing(Database database, Comparison comparison, Tally tally) {
        this.database = database;
        this.comparison = comparison;
        this.tally = tally;
    }

    Result pair() {
        List<Source> sources = List.of(comparison.actual(), comparison.expected());
        String clusters = ranked(false) + clusters();
        Contest contest = database.query(
                clusters + " select sum(contested * 1e0 * in_actual * in_expected),"
                        + " count(case when in_actual <> in_expected or contested = 0 and matches < in_actual then 1 end)"
                        + " from lockstep_clusters",
                sources,
                result -> result.next()
                        ? new Contest(result.getDouble(1), result.getLong(2) > 0)
                        : new Contest(0, false));
        if (contest.candidatePairs() > MOST_CANDIDATE_PAIRS) {
            // Along a single measure, sorted order pairs every row if any order does.
            List<Field> measured = comparison.measured();
            if (contest.surelyDiffers()
                    || (measured.size() == 1 && measured.get(0).kind() != Form.Kind.FLOAT_LIST)) {
                return new Result(tallied(List.of()), false);
            }
            throw new LockstepException("Too many rows differ only in "
                    + measured.stream().map(Field::name).collect(Collectors.joining(", "))
                    + " and lie within the tolerance of each other: more than " + MOST_CANDIDATE_PAIRS
                    + " pairs would have to be tried. Compare a column that tells them apart, or lower the tolerance.");
        }
        List<String> moves = contest.candidatePairs() == 0
                ? List.of()
                : database.query(clusters + closeRanks(), sources, Pairing::moves);
        return new Result(tallied(moves), true);
    }

    /** Defines {@code lockstep_ranked}: the rows with their {@code cluster_id}, and their {@code pair} within it. */
    private String ranked(boolean withText) {
        String columns = "side, " + list(withText ? concat(tally.parts(), tally.carriedTexts()) : tally.measures());
        Dialect dialect = database.dialect();
        String rows = "select " + columns + ", dense_rank() over (order by " + ascending(tally.exact())
                + ") as cluster_id from lockstep_rows";
        for (Field field :
                comparison.measured().stream().limit(MOST_CUTTING_MEASURES).toList()) {
            boolean isList = field.kind() == Form.Kind.FLOAT_LIST;
            String value = isList ? dialect.first(field.measure()) : field.measure();
            String order = " over (order by cluster_id asc, " + ascending(List.of(value)) + ")";
            String close = dialect.close(isList ? Form.Kind.FLOAT : field.kind(), "previous", value, field.tolerance());
            rows = "select " + columns + ", sum(case when previous_cluster = cluster_id and " + close
                    + " then 0 else 1 end)" + order + " as next_cluster from (select r.*, lag(" + value + ")" + order
                    + " as previous, lag(cluster_id)" + order + " as previous_cluster from (" + rows + ") r) r";
            rows = "select " + columns + ", cast(next_cluster as bigint) as cluster_id from (" + rows + ") r";
        }
        return tally.rows(withText)
                + ", lockstep_ranked as (select r.*, row_number() over (partition by cluster_id, side" + " order by "
                + ascending(tally.measures()) + ") as pair from (" + rows + ") r)";
    }

    /** Defines {@code lockstep_clusters}. One is contested if another order might pair more of its rows. */
    private String clusters() {
        String close = tally.close(measure -> ofSide("max", 1, measure), measure -> ofSide("max", -1, measure));
        return ", lockstep_clusters as (select c.*, case when matches < least(in_actual, in_expected)"
                + " and in_actual + in_expected > 2 then 1 else 0 end as contested"
                + " from (select cluster_id, sum(in_actual) as in_actual, sum(in_expected) as in_expected,"
                + " sum(matches) as matches from (select cluster_id, " + Tally.COUNTS
                + ", case when count(*) = 2 and " + close + " then 1 else 0 end as matches"
                + " from lockstep_ranked group by cluster_id, pair) p group by cluster_id) c)";
    }

    private String closeRanks() {
        return ", lockstep_contested as (select * from lockstep_ranked where cluster_id in"
                + " (select cluster_id from lockstep_clusters where contested = 1))"
                + " select a.cluster_id, b.pair, a.pair from lockstep_contested a join lockstep_contested b"
                + " on a.cluster_id = b.cluster_id where a.side = 1 and b.side = -1 and "
                + tally.close(measure -> "a." + measure, measure -> "b." + measure) + " order by 1 asc, 2 asc, 3 asc";
    }

    /** Rows of cluster, old rank and new rank. An unmatched row whose rank is taken moves to a rank of its own. */
    private static List<String> moves(ResultSet closeRanks) throws SQLException {
        Map<Long, Matching> clusters = new TreeMap<>();
        while (closeRanks.next()) {
            clusters.computeIfAbsent(closeRanks.getLong(1), cluster -> new Matching())
                    .allow(closeRanks.getInt(2), closeRanks.getInt(3));
        }
        List<String> moves = new ArrayList<>();
        clusters.forEach((cluster, matching) -> {
            Map<Integer, Integer> partners = matching.maximum();
            Map<Integer, Integer> ranks = new TreeMap<>(partners);
            partners.values().forEach(taken -> ranks.putIfAbsent(taken, -taken));
            ranks.forEach((from, to) -> moves.add("(" + cluster + ", " + from + ", " + to + ")"));
        });
        return moves;
    }

    private String tallied(List<String> moves) {
        String rows = moves.isEmpty()
                ? "(select r.*, pair as partner from lockstep_ranked r) r"
                : "(select r.*, coalesce(new_rank, pair) as partner from lockstep_ranked r left join (values "
                        + list(moves) + ") m(moved_cluster, old_rank, new_rank)"
                        + " on side = -1 and cluster_id = moved_cluster and pair = old_rank) r";
        return ranked(true) + ", " + tally.ofPairs(rows, concat(List.of("cluster_id", "partner"), tally.exact()));
    }
}
