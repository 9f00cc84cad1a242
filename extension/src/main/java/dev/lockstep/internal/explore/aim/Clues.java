package dev.lockstep.internal.explore.aim;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.sql.Token;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the SQL does with each column, read from its tokens. It need not be exact: a clue only decides which values are
 * tried first. Columns are known by name alone, in lower case.
 */
public final class Clues {
    /**
     * A value on one side of a condition.
     *
     * @param text null for NULL
     * @param meets whether it meets the condition, which is what a row needs to pass a filter
     */
    public record Value(@Nullable String text, boolean meets) {}

    private static final Set<String> MATCHERS =
            Set.of("starts_with", "startswith", "ends_with", "endswith", "contains", "nullif");
    private static final Set<String> ITEM_ENDS = Set.of(",", "select");
    private static final Set<String> LIST_ENDS =
            Set.of("order", "having", "qualify", "union", "limit", "rows", "range", "select", "window");

    private final Map<String, Set<Value>> values = new LinkedHashMap<>();
    private final Map<String, Set<String>> madeFrom = new HashMap<>();
    private final Map<String, Set<String>> joined = new HashMap<>();

    private final Set<String> grouping = new HashSet<>();
    private final Set<String> mentioned = new HashSet<>();

    void read(Tokens sql) {
        for (int at = 0; at < sql.size(); at++) {
            if (sql.isLiteral(at)) {
                readLiteral(sql, at);
            } else if (sql.isColumn(at)) {
                readColumn(sql, at);
            } else if (sql.is(at, "as") && sql.isColumn(at + 1) && !sql.is(at + 2, ")")) {
                relate(madeFrom, List.of(sql.word(at + 1)), sql.names(at - 1, -1, ITEM_ENDS));
            } else if (sql.is(at, "=") && !sql.isLiteral(at + 1)) {
                readJoin(sql.operand(at - 1, -1), sql.operand(at + 1, 1));
            } else if (sql.is(at, "by") && sql.is(at - 1, "group", "partition")) {
                grouping.addAll(sql.names(at + 1, 1, LIST_ENDS));
            } else if (sql.is(at, "using", "on") && sql.is(at + 1, "(")) {
                grouping.addAll(sql.names(at + 2, 1, LIST_ENDS));
            }
        }
    }

    /** Notes columns that identify the model's rows. */
    void addKey(Tokens expression) {
        grouping.addAll(expression.names(0, 1, Set.of()));
    }

    /** The values that the column is compared with, under its own name or another. */
    public List<Value> valuesOf(String column) {
        Set<String> names = aliasesOf(column);
        return values.entrySet().stream()
                .filter(entry -> sourcesOf(entry.getKey()).stream().anyMatch(names::contains))
                .flatMap(entry -> entry.getValue().stream())
                .distinct()
                .toList();
    }

    /** The column, and those that it is joined to. */
    public Set<String> aliasesOf(String column) {
        Set<String> names = new TreeSet<>(Set.of(Names.lower(column)));
        joined.forEach((name, others) -> {
            if (sourcesOf(name).contains(Names.lower(column))) {
                others.forEach(other -> names.addAll(sourcesOf(other)));
            }
        });
        return names;
    }

    /** Whether rows are keyed, grouped, partitioned or joined by the column. */
    public boolean identifies(String column) {
        return grouping.stream().anyMatch(name -> sourcesOf(name).contains(Names.lower(column)));
    }

    public boolean mentions(String column) {
        return mentioned.contains(Names.lower(column));
    }

    private Set<String> sourcesOf(String name) {
        Set<String> found = new LinkedHashSet<>(List.of(name));
        Deque<String> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            madeFrom.getOrDefault(waiting.pop(), Set.of()).stream()
                    .filter(found::add)
                    .forEach(waiting::add);
        }
        return found;
    }

    private void readJoin(List<String> left, List<String> right) {
        if (left.size() == 1 && right.size() == 1) {
            relate(joined, left, right);
            relate(joined, right, left);
            grouping.addAll(left);
            grouping.addAll(right);
        }
    }

    private void readColumn(Tokens sql, int at) {
        String name = sql.word(at);
        mentioned.add(name);
        int start = sql.is(at - 1, ".") ? at - 2 : at;
        if (sql.is(at + 1, "is") && sql.is(at + 2, "null")) {
            add(List.of(name), new Value(null, true));
        } else if (sql.is(start - 1, "not", "where", "and")
                && !sql.isComparison(at + 1)
                && !sql.is(at + 1, "is", "in", "not")) {
            add(List.of(name), new Value(String.valueOf(!sql.is(start - 1, "not")), true));
        }
    }

    /** A literal that is only an argument, such as a hash's stand-in for NULL, is not a value that a column has. */
    private void readLiteral(Tokens sql, int at) {
        boolean negative = sql.is(at - 1, "-") && sql.at(at).kind() == Token.Kind.NUMBER;
        String text = (negative ? "-" : "") + sql.literal(at);
        int before = at - (negative ? 2 : 1);
        int opening = before;
        while (sql.is(opening, ",", "-") || sql.isLiteral(opening)) {
            opening--;
        }
        if (sql.isComparison(before)) {
            compare(sql.operand(before - 1, -1), sql.word(before), text, sql.is(before - 1, "not"));
        } else if (sql.is(opening, "(") && sql.is(opening - 1, "in")) {
            compare(sql.operand(opening - 2, -1), "=", text, sql.is(opening - 2, "not"));
        } else if (sql.is(before, "and") && sql.is(before - 2, "between")) {
            compare(sql.operand(before - 3, -1), "<=", text, false);
        } else if (sql.is(before, "from") && sql.is(before - 1, "distinct")) {
            compare(sql.operand(before - 2, -1), "=", text, !sql.is(before - 2, "not"));
        } else if (sql.is(before, "when") && sql.is(at + 1, "then")) {
            int start = before;
            while (!sql.is(start, "case", ";")) {
                start--;
            }
            compare(sql.operand(start + 1, 1), "=", text, true);
        } else if (sql.isComparison(at + 1) && sql.is(before, "where", "and", "or", "on", "when", "(")) {
            compare(sql.operand(at + 2, 1), "=", text, false);
        } else if (sql.is(before, ",") && MATCHERS.contains(sql.word(before - 3))) {
            compare(sql.operand(before - 1, -1), "=", text, sql.is(before - 3, "nullif"));
        }
    }

    private void compare(List<String> columns, String operator, String literal, boolean negated) {
        String text = operator.endsWith("like") ? literal.replace("%", "") : literal;
        boolean unequal = Set.of("<>", "!=", "<", ">").contains(operator);
        add(columns, new Value(text, unequal == negated));
        if (text.matches("-?\\d+(\\.\\d+)?") && !Set.of("=", "==", "<>", "!=").contains(operator)) {
            BigDecimal number = new BigDecimal(text);
            for (BigDecimal step : List.of(number.ulp(), BigDecimal.ONE)) {
                add(columns, new Value(number.add(step).toPlainString(), operator.startsWith(">")));
                add(columns, new Value(number.subtract(step).toPlainString(), operator.startsWith("<")));
            }
        }
    }

    private void add(List<String> columns, Value value) {
        columns.forEach(column ->
                values.computeIfAbsent(column, unused -> new LinkedHashSet<>()).add(value));
    }

    private static void relate(Map<String, Set<String>> relation, List<String> from, List<String> to) {
        from.forEach(name ->
                relation.computeIfAbsent(name, unused -> new LinkedHashSet<>()).addAll(to));
    }
}
