package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.TextTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The true number of rows in a relation, and the first of them in sorted order. */
public record Sample(long count, List<String> columns, List<List<@Nullable String>> rows) {

    /** The rows for a message: indented, with no line break at the end. */
    public String table() {
        return TextTable.indent(
                TextTable.format(columns, rows.stream().map(Cells::brief).toList())
                        + Cells.more(count - rows.size(), "row"));
    }
}
