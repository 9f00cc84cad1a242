package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The keys that occur more than once.
 *
 * @param keys how many there are
 * @param rows how many rows have one of them
 * @param checkedRows how many rows were looked at
 * @param examples the cells of the first such keys, in order
 * @param counts how often each example occurs
 */
public record Duplicates(
        List<String> key,
        long keys,
        long rows,
        long checkedRows,
        List<List<@Nullable String>> examples,
        List<Long> counts) {

    public boolean isEmpty() {
        return keys == 0;
    }

    /** Such as {@code 1 duplicate key in 2 of 7 rows}. */
    public String summary() {
        return Cells.count(keys, "duplicate key") + " in " + rows + " of " + checkedRows + " rows";
    }

    /** The examples for a message: indented, with no line break at the end. */
    public String table() {
        List<List<String>> lines = IntStream.range(0, examples.size())
                .mapToObj(i -> with(Cells.brief(examples.get(i)), counts.get(i).toString()))
                .toList();
        return TextTable.indent(TextTable.format(with(key, "rows"), lines) + Cells.more(keys - examples.size(), "key"));
    }

    private static List<String> with(List<String> cells, String last) {
        List<String> all = new ArrayList<>(cells);
        all.add(last);
        return all;
    }
}
