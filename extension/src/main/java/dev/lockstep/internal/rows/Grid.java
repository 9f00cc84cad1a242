package dev.lockstep.internal.rows;

import java.sql.SQLException;
import java.util.List;

/** A text file as DuckDB cuts it into cells. */
interface Grid {
    /** The same file as Java reads it. */
    Table table();

    /** Whether DuckDB will start at the same row, and with the same columns, as {@link #table()} has shown so far. */
    boolean fitsTable(Staging staging) throws SQLException;

    /**
     * A query with the cells' text in t0, t1 and so on, and with {@code cut}: true where the table surely has those very
     * cells, and NULL for a line that may be no row to it.
     */
    String cells(List<ColumnType> types);
}
