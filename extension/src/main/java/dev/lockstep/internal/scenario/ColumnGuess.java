package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.text.Names;

/** The type of a column of which only the name is known. */
final class ColumnGuess {
    private ColumnGuess() {}

    static String typeOf(String column) {
        String name = Names.lower(column);
        return name.matches(".*(_at|time|timestamp)")
                ? "TIMESTAMP"
                : name.matches(".*(date|_on|day)") ? "DATE" : "VARCHAR";
    }
}
