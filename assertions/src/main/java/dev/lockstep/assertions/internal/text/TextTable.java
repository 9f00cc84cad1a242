package dev.lockstep.assertions.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out cells in aligned columns. */
public final class TextTable {
    private TextTable() {}

    /** One line for the header and one for each row, with no indent and no line break at the end. */
    public static String format(List<String> header, List<List<String>> rows) {
        return String.join("\n", lines(header, rows));
    }

    public static List<String> lines(List<String> header, List<List<String>> rows) {
        List<List<String>> all = Stream.concat(Stream.of(header), rows.stream()).toList();
        int[] widths = new int[all.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : all) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        return all.stream().map(row -> line(row, widths)).toList();
    }

    /** Moves each line that has text two spaces to the right. */
    public static String indent(String text) {
        return text.lines().map(line -> line.isEmpty() ? line : "  " + line).collect(Collectors.joining("\n"));
    }

    private static String line(List<String> row, int[] widths) {
        List<String> padded = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            padded.add(row.get(i) + " ".repeat(widths[i] - width(row.get(i))));
        }
        return String.join(" | ", padded).stripTrailing();
    }

    /** Terminal cells: East Asian letters and emoji take two, combining marks none. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1)
                .sum();
    }

    private static boolean isWide(int c) {
        return Character.isIdeographic(c)
                || (c >= 0x3000 && c <= 0x33FF)
                || (c >= 0xAC00 && c <= 0xD7A3)
                || (c >= 0xFF01 && c <= 0xFF60)
                || (c >= 0x1F300 && c <= 0x1FAFF);
    }
}
