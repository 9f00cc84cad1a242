package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.sql.Token;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled query as tokens that know their brackets, in whatever dialect. {@code case … end} counts as a bracket. */
final class Query {
    private static final long MOST_COMPARED = 4_000_000;

    private final Located sql;
    private final List<Token> tokens;
    private final int[] partners;

    Query(Located sql, Dialect dialect) {
        this.sql = sql;
        this.tokens = dialect.tokens(sql.text()).stream()
                .filter(token -> !token.isBlank())
                .toList();
        this.partners = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < tokens.size(); i++) {
            partners[i] = i;
            if (is(i, "(", "[", "case")) {
                open.push(i);
            } else if (!open.isEmpty() && (is(open.peek(), "case") ? is(i, "end") : is(i, ")", "]"))) {
                partners[i] = open.pop();
                partners[partners[i]] = i;
            }
        }
    }

    int size() {
        return tokens.size();
    }

    Token token(int index) {
        return tokens.get(index);
    }

    /** False outside the query, and for a name after a dot. */
    boolean is(int index, String... any) {
        if (index < 0 || index >= size()) {
            return false;
        }
        for (String word : any) {
            if (tokens.get(index).is(word)) {
                return index == 0
                        || !tokens.get(index).isName()
                        || !tokens.get(index - 1).is(".");
            }
        }
        return false;
    }

    int partner(int index) {
        return partners[index];
    }

    /** The first position from {@code start} on that meets the test, brackets skipped; else the enclosing bracket's end. */
    int forward(int start, IntPredicate stop) {
        int at = start;
        while (at < size() && partners[at] >= at && !stop.test(at)) {
            at = partners[at] + 1;
        }
        return at;
    }

    /** As {@link #forward}; -1 at the start of the query. */
    int backward(int start, IntPredicate stop) {
        int at = start;
        while (at >= 0 && partners[at] <= at && !stop.test(at)) {
            at = partners[at] - 1;
        }
        return at;
    }

    /** The text of the tokens from {@code start} up to {@code end}. */
    String text(int start, int end) {
        return start >= end
                ? ""
                : sql.text()
                        .substring(
                                token(start).offset(),
                                token(end - 1).offset() + token(end - 1).text().length());
    }

    /** The lower-case names and keywords from {@code start} up to {@code end}. */
    Set<String> words(int start, int end) {
        return words(IntStream.range(start, end));
    }

    Set<String> words(IntStream positions) {
        return positions
                .mapToObj(this::token)
                .filter(Token::isName)
                .map(token -> Names.lower(token.name()))
                .collect(Collectors.toSet());
    }

    @Nullable
    Place place(int index) {
        return sql.origin((int) sql.text()
                        .chars()
                        .limit(token(index).offset())
                        .filter(c -> c == '\n')
                        .count()
                + 1);
    }

    /** The positions of the tokens that the other query lacks. */
    BitSet without(Query other) {
        int head = 0;
        int shorter = Math.min(size(), other.size());
        while (head < shorter && matches(head, other, head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && matches(size() - 1 - tail, other, other.size() - 1 - tail)) {
            tail++;
        }
        BitSet own = new BitSet();
        own.set(head, size() - tail);
        int rows = size() - tail - head;
        int columns = other.size() - tail - head;
        if ((long) rows * columns > MOST_COMPARED) {
            return own;
        }
        int[][] common = new int[rows + 1][columns + 1];
        for (int i = rows - 1; i >= 0; i--) {
            for (int j = columns - 1; j >= 0; j--) {
                common[i][j] = matches(head + i, other, head + j)
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        for (int i = 0, j = 0; i < rows && j < columns; ) {
            if (matches(head + i, other, head + j)) {
                own.clear(head + i++);
                j++;
            } else if (common[i + 1][j] >= common[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
        return own;
    }

    private boolean matches(int index, Query other, int otherIndex) {
        return token(index).text().equals(other.token(otherIndex).text());
    }
}
