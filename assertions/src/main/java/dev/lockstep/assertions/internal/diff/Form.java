package dev.lockstep.assertions.internal.diff;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A column rewritten as SQL expressions that lose nothing and have the same types on both sides.
 *
 * @param exact what must be equal
 * @param measure what need only be close
 * @param text turns the form's only expression back into the column's text; null if the text has to be carried along
 */
record Form(
        List<String> exact,
        @Nullable Measure measure,
        @Nullable UnaryOperator<String> text) {
    enum Kind {
        FLOAT,
        FLOAT_LIST,
        EXACT_NUMBER
    }

    record Measure(Kind kind, String sql) {}

    static Form exact(String... exact) {
        return new Form(List.of(exact), null, null);
    }

    static Form measured(Kind kind, String sql, String... exact) {
        return new Form(List.of(exact), new Measure(kind, sql), null);
    }

    /** An integer or a decimal, which is measured only when there is a tolerance. */
    static Form exactNumber(String sql, boolean tolerant) {
        return tolerant ? measured(Kind.EXACT_NUMBER, sql) : exact(sql);
    }

    Form shownBy(UnaryOperator<String> text) {
        return new Form(exact, measure, text);
    }
}
