package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.dialect.Dialect;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the query of one incremental run has that the full refresh's lacks. */
final class Filters {
    private static final int MOST_TRIED = 12;

    private final Query query;
    private final Shape shape;
    private final BitSet own;

    Filters(Step step, Dialect dialect) {
        Located sql = step.sql().isEmpty() ? Located.generated("") : step.sql().get(0);
        Query full = new Query(Objects.requireNonNullElse(step.fullRefreshSql(), sql), dialect);
        this.query = new Query(sql, dialect);
        this.shape = new Shape(full);
        this.own = query.without(full);
    }

    Query query() {
        return query;
    }

    /** The shape of the full refresh's query, in which no watermark's {@code max} confuses matters. */
    Shape shape() {
        return shape;
    }

    /** The lower-case words that only the incremental query has. */
    Set<String> words() {
        return query.words(own.stream());
    }

    /** The first line with a condition that only the incremental query has. */
    @Nullable
    Place place() {
        return own.stream()
                .boxed()
                .min(Comparator.comparing((Integer at) -> !query.is(at, "where", "and", "join", "having", "qualify")))
                .map(query::place)
                .orElse(null);
    }

    /** The comparisons that differ between the two queries. An equality of two columns is a join, and not among them. */
    List<Bound> bounds() {
        return Bound.allOf(query).stream()
                .filter(bound ->
                        isOwn(bound) && !(bound.isEquality() && isColumn(bound.left()) && isColumn(bound.right())))
                .limit(MOST_TRIED)
                .toList();
    }

    /** Those that both queries have. Their cutoff may still come from a part that differs. */
    List<Bound> sharedBounds() {
        return own.isEmpty()
                ? List.of()
                : Bound.allOf(query).stream()
                        .filter(bound -> !isOwn(bound) && !bound.isEquality() && !Values.isNumber(bound.right()))
                        .limit(MOST_TRIED)
                        .toList();
    }

    /** Whether the incremental query leaves out rows by looking for them in another table. */
    boolean excludesByLookup() {
        Set<String> words = words();
        return words.contains("anti")
                || words.contains("except")
                || (words.contains("not") && (words.contains("exists") || words.contains("in")))
                || (words.contains("join") && words.contains("null"));
    }

    private boolean isOwn(Bound bound) {
        return !own.get(bound.start(), bound.end()).isEmpty();
    }

    private static boolean isColumn(String operand) {
        return operand.matches("(?i)(?!current_|sysdate)[a-z_\"`\\[][\\w.\"`\\[\\]]*");
    }
}
