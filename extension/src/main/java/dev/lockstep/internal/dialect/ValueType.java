package dev.lockstep.internal.dialect;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What the text alone tells of an expression's type. A column's is unknown; rules ask DuckDB's typeof for those. */
enum ValueType {
    UNKNOWN,
    TEXT,
    INTEGER,
    NUMBER,
    FLOAT,
    BOOLEAN,
    DATE,
    TIMESTAMP,
    /** An interval of whole days, months or years. */
    DAYS,
    INTERVAL,
    JSON,
    LIST,
    /** Only as a rule's result: the type of its {@code $x}. */
    SAME;

    private final String word = name().toLowerCase(Locale.ROOT);

    static Optional<ValueType> named(String word) {
        return Arrays.stream(values()).filter(type -> type.word.equals(word)).findFirst();
    }

    boolean isA(String kind) {
        return word.equals(kind)
                || ((this == INTEGER || this == FLOAT) && NUMBER.isA(kind))
                || (this == DAYS && INTERVAL.isA(kind));
    }
}
