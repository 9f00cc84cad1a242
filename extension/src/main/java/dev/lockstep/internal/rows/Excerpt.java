package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.util.List;
import java.util.function.Predicate;

/** Some rows of a table, held in memory. */
record Excerpt(Table whole, List<Row> rows) implements Table {
    @Override
    public List<String> header() {
        return whole.header();
    }

    @Override
    public Place headerPlace() {
        return whole.headerPlace();
    }

    @Override
    public void scan(Predicate<Row> visitor) {
        for (Row row : rows) {
            if (!visitor.test(row)) {
                return;
            }
        }
    }

    @Override
    public LockstepException error(Row row, String message) {
        return whole.error(row, message);
    }
}
