package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Cells that are already apart. */
record CellsTable(Rows.Cells source) implements Table {
    @Override
    public List<String> header() {
        return source.header();
    }

    @Override
    public Place headerPlace() {
        return source.place();
    }

    @Override
    public void scan(Predicate<Row> visitor) {
        for (int i = 0; i < source.rows().size(); i++) {
            Row row = new Row(i + 1, source.rows().get(i), new BitSet(0));
            if (row.cells().size() != header().size()) {
                throw error(row, TextTable.ragged(row.cells().size(), header()));
            }
            if (!visitor.test(row)) {
                return;
            }
        }
    }

    @Override
    public LockstepException error(Row row, String message) {
        return source.place().error("row " + row.position() + ": " + message);
    }
}
