package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.rows.LineSplitter.Line;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What separates the cells of a text table, and which line is its header.
 *
 * @param even whether there are rows, and every line looked at has as many cells as the header
 */
record Layout(char separator, Line header, boolean even) {
    static final int LINES_LOOKED_AT = 30;
    private static final List<Character> SEPARATORS = List.of(LineSplitter.BAR, '\t', ';', ',');

    /** Judges by the first lines, given as {@code top}. */
    static Layout of(String top, Place place) throws IOException {
        Layout best = null;
        for (char separator : SEPARATORS) {
            Layout found = top.indexOf(separator) < 0 ? null : with(separator, lines(top, separator, place));
            if (found != null && (best == null || found.beats(best))) {
                best = found;
            }
        }
        if (best != null) {
            return best;
        }
        Line only = new LineSplitter(new BufferedReader(new StringReader(top)), ',', place).next();
        if (only == null) {
            throw place.error("there is no header. Rows start with a line of column names.");
        }
        return new Layout(',', only, false);
    }

    private boolean beats(Layout other) {
        if (header.number() != other.header.number() && even != other.even) {
            return even;
        }
        if (header.number() != other.header.number()) {
            // Both can stand only if the later one found that the earlier line is a title.
            return header.number() > other.header.number();
        }
        if (other.separator == LineSplitter.BAR) {
            return false;
        }
        return even == other.even ? header.filled() > other.header.filled() : even;
    }

    private static List<Line> lines(String top, char separator, Place place) throws IOException {
        LineSplitter splitter = new LineSplitter(new BufferedReader(new StringReader(top)), separator, place);
        List<Line> lines = new ArrayList<>();
        try {
            for (Line line = splitter.next(); line != null; line = splitter.next()) {
                if (line.filled() > 0) {
                    lines.add(line);
                }
            }
            return lines;
        } catch (LockstepException wrongSeparatorOrCutShort) {
            return lines;
        }
    }

    private static @Nullable Layout with(char separator, List<Line> lines) {
        boolean even = lines.size() > 1
                && lines.stream()
                        .allMatch(line ->
                                line.cells().size() == lines.get(0).cells().size());
        for (int i = 1; i < lines.size(); i++) {
            if (isHeaderUnderTitle(separator, lines, i)) {
                return new Layout(separator, lines.get(i), even);
            }
        }
        return lines.isEmpty() || lines.get(0).cells().size() < 2 ? null : new Layout(separator, lines.get(0), even);
    }

    /** Taking a header for a title would lose a row, so the signs must be plain. */
    private static boolean isHeaderUnderTitle(char separator, List<Line> lines, int index) {
        Line header = lines.get(index);
        if (header.filled() < 2 || !header.cells().stream().allMatch(cell -> cell.isEmpty() || isName(cell))) {
            return false;
        }
        List<Line> above = lines.subList(0, index);
        List<Line> below = lines.subList(index + 1, lines.size());
        if (above.stream().anyMatch(line -> line.filled() >= header.filled())
                || (!below.isEmpty()
                        && below.get(0).cells().size() != header.cells().size())) {
            return false;
        }
        boolean setApart = header.number() > lines.get(index - 1).number() + 1;
        boolean valuesBelow =
                below.stream().flatMap(line -> line.cells().stream()).anyMatch(ColumnProfile::isValue);
        if (above.stream().allMatch(line -> line.filled() == 1)) {
            boolean padded =
                    separator != LineSplitter.BAR && above.get(0).cells().size() > 1;
            return setApart || padded || valuesBelow;
        }
        return setApart && valuesBelow;
    }

    private static boolean isName(String cell) {
        return cell.codePoints().anyMatch(Character::isLetter)
                && cell.chars().noneMatch(c -> c == '"' || (c != ',' && SEPARATORS.contains((char) c)))
                && !ColumnProfile.isValue(cell);
    }
}
