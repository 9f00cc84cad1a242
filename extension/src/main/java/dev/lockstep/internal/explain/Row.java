package dev.lockstep.internal.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A row as text. Two are equal if their values are, however their types print them. */
public final class Row {
    private static final MathContext ABOVE_NOISE = new MathContext(11);
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

    private final List<@Nullable String> cells;
    private final List<@Nullable String> values = new ArrayList<>();

    Row(List<@Nullable String> cells, List<String> types) {
        this.cells = Collections.unmodifiableList(cells);
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            values.add(cell == null ? null : plain(cell, types.get(i)));
        }
    }

    public List<@Nullable String> cells() {
        return cells;
    }

    boolean hasNull() {
        return cells.stream().anyMatch(Objects::isNull);
    }

    public boolean agreesAt(int position, Row other) {
        return Objects.equals(values.get(position), other.values.get(position));
    }

    /** What is left of the rows once each of the others has taken one equal row away. */
    static List<Row> minus(List<Row> rows, List<Row> others) {
        Map<Row, Integer> spare = new HashMap<>();
        others.forEach(row -> spare.merge(row, 1, Integer::sum));
        List<Row> left = new ArrayList<>();
        for (Row row : rows) {
            if (spare.merge(row, -1, Integer::sum) < 0) {
                left.add(row);
            }
        }
        return left;
    }

    static boolean same(List<Row> rows, List<Row> others) {
        return rows.size() == others.size() && minus(rows, others).isEmpty();
    }

    private static String plain(String cell, String type) {
        boolean floating = type.equals("DOUBLE") || type.equals("FLOAT");
        if ((floating || type.startsWith("DECIMAL")) && NUMBER.matcher(cell).matches()) {
            return new BigDecimal(cell, floating ? ABOVE_NOISE : MathContext.UNLIMITED)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return type.startsWith("TIMESTAMP") ? cell.replace("+00", "").replace(" 00:00:00", "") : cell;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row && values.equals(row.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return cells.toString();
    }
}
