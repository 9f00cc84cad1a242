package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Named columns of text cells, which can be read any number of times without being held in memory. */
interface Table {
    /**
     * One cell for each name of the header.
     *
     * @param position a line or a row number, as {@link #error} understands it
     * @param quoted the cells that were marked as text, whatever they look like
     */
    record Row(int position, List<@Nullable String> cells, BitSet quoted) {}

    List<String> header();

    Place headerPlace();

    /** Shows the rows to the visitor, in order, until it answers false. */
    void scan(Predicate<Row> visitor);

    LockstepException error(Row row, String message);

    /** The column's type, where the format has types. */
    default @Nullable ColumnType storedType(int column) {
        return null;
    }
}
