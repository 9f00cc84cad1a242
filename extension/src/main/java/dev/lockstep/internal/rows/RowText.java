package dev.lockstep.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes rows as the table that users write. */
public final class RowText {
    private static final Pattern UNWRITABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\uFEFF\uFFFE\uFFFF&&[^\t]]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("NULL|[-:+\\s]*|[\"\\s\\p{Z}].*|.*[\\s\\p{Z}]|.*\\|.*");
    private static final Pattern OTHER_SEPARATOR = Pattern.compile("[,;\t]");

    private RowText() {}

    /** A table with bars, each line ended; null if there is no column, or a cell has a line break or the like. */
    public static @Nullable String format(List<String> header, List<List<@Nullable String>> rows) {
        if (header.isEmpty() || header.contains("")) {
            return null;
        }
        List<List<@Nullable String>> all = new ArrayList<>();
        all.add(new ArrayList<>(header));
        all.addAll(rows);
        List<List<String>> lines = new ArrayList<>();
        int[] widths = new int[header.size()];
        boolean outerBars = false;
        for (List<@Nullable String> row : all) {
            List<String> cells = new ArrayList<>();
            for (String cell : row) {
                if (cell != null && UNWRITABLE.matcher(cell).find()) {
                    return null;
                }
                String text = spell(cell);
                widths[cells.size()] = Math.max(widths[cells.size()], text.length());
                cells.add(text);
                // With no bar at all, a single column would be read as CSV.
                outerBars |= widths.length == 1
                        && (text.contains("\"") || OTHER_SEPARATOR.matcher(text).find());
            }
            lines.add(cells);
        }
        StringBuilder table = new StringBuilder();
        for (List<String> cells : lines) {
            table.append(outerBars ? "| " + pad(cells.get(0), widths[0]) + " |" : join(cells, widths))
                    .append('\n');
        }
        return table.toString();
    }

    private static String spell(@Nullable String cell) {
        if (cell == null) {
            return TextTable.NULL;
        }
        return NEEDS_QUOTES.matcher(cell).matches() ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    private static String join(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.size() - 1; i++) {
            line.append(pad(cells.get(i), widths[i])).append(" | ");
        }
        return line.append(cells.get(cells.size() - 1)).toString();
    }

    private static String pad(String cell, int width) {
        return cell + " ".repeat(width - cell.length());
    }
}
