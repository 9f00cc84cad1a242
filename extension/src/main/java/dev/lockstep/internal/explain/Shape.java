package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a query computes its columns, as far as its text tells. */
final class Shape {
    private static final Pattern AGGREGATE = Pattern.compile(
            "count\\w*|sum|avg|mean|min|max|median|mode|any_value|first|last|list|listagg|\\w+_agg|bool_\\w+|bool(or|and)\\w*"
                    + "|logical_\\w+|stddev\\w*|var_\\w+|variance|approx_\\w+|quantile\\w*|percentile\\w*|arg_?m(in|ax)|m(in|ax)_by");
    private static final Set<String> NEWEST = Set.of("max", "arg_max", "argmax", "max_by", "last");
    private static final String OVER = "over";

    /**
     * Where a query keeps one row of several.
     *
     * @param order the words of its sort order
     * @param leading those of the first term
     */
    record Pick(int token, Set<String> order, Set<String> leading) {
        boolean newestFirst() {
            return leading.isEmpty() || leading.contains("desc");
        }
    }

    private final Query query;

    Shape(Query query) {
        this.query = query;
    }

    /** The positions of the windows and aggregates behind a column, followed through aliases. */
    List<Integer> behind(String column) {
        List<Integer> found = new ArrayList<>();
        follow(Names.lower(column), new HashSet<>(), found);
        return found;
    }

    /** Those of the whole query. */
    List<Integer> all() {
        return IntStream.range(0, query.size())
                .filter(this::combinesRows)
                .boxed()
                .toList();
    }

    Optional<Integer> window(List<Integer> positions) {
        return positions.stream().filter(at -> query.is(at, OVER)).findFirst();
    }

    /** Whether the aggregates take the values of a group's newest row, and nothing of its others. */
    boolean takeNewest(List<Integer> positions) {
        Set<String> functions = query.words(positions.stream().mapToInt(Integer::intValue));
        return NEWEST.containsAll(functions) && !Set.of("max").containsAll(functions);
    }

    Optional<Pick> pick() {
        for (int at = 0; at < query.size(); at++) {
            if (query.is(at, "row_number", "rank", "dense_rank") && query.is(at + 3, OVER)) {
                return Optional.of(pick(at, at + 5));
            }
            if (query.is(at, "distinct") && query.is(at + 1, "on") && query.is(at + 2, "(")) {
                return Optional.of(pick(at, at + 2));
            }
        }
        return Optional.empty();
    }

    @Nullable
    Place place(int token) {
        return query.place(token);
    }

    /** Whether the result can depend on the order in which rows are read. */
    Optional<Integer> orderSensitive() {
        return pick().map(Pick::token)
                .or(() -> IntStream.range(0, query.size())
                        .filter(at -> query.is(
                                at,
                                OVER,
                                "limit",
                                "any_value",
                                "first",
                                "last",
                                "arg_max",
                                "arg_min",
                                "max_by",
                                "min_by",
                                "array_agg",
                                "string_agg",
                                "listagg"))
                        .boxed()
                        .findFirst());
    }

    private Pick pick(int token, int start) {
        int order = query.forward(start, i -> query.is(i, "order"));
        if (!query.is(order, "order")) {
            return new Pick(token, Set.of(), Set.of());
        }
        int first = order + 2;
        if (query.is(token, "distinct")) {
            // The sort opens with the columns that are distinct.
            Set<String> distinct = query.words(start, query.partner(start));
            int comma = query.forward(first, i -> query.is(i, ","));
            while (query.is(comma, ",") && distinct.containsAll(query.words(first, comma))) {
                first = comma + 1;
                comma = query.forward(first, i -> query.is(i, ","));
            }
        }
        int end = query.forward(first, i -> false);
        return new Pick(
                token, query.words(first, end), query.words(first, query.forward(first, i -> query.is(i, ","))));
    }

    private void follow(String name, Set<String> seen, List<Integer> found) {
        if (!seen.add(name)) {
            return;
        }
        for (int at = 1; at < query.size(); at++) {
            if (query.token(at).isName()
                    && query.token(at).name().equalsIgnoreCase(name)
                    && query.is(at - 1, "as", ")", "end")
                    && query.is(at + 1, ",", "from")) {
                int start = query.backward(at - 1, i -> query.is(i, ",", "select", "from", "join")) + 1;
                IntStream.range(start, at).filter(this::combinesRows).forEach(found::add);
                query.words(start, at).stream().sorted().forEach(word -> follow(word, seen, found));
            }
        }
    }

    private boolean combinesRows(int at) {
        return query.is(at, OVER)
                || (query.is(at + 1, "(")
                        && AGGREGATE
                                .matcher(Names.lower(query.token(at).text()))
                                .matches());
    }
}
