package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.TextTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a diff for people. */
final class DiffText {
    private final Diff diff;
    private final Comparison comparison;
    private final String actualLabel;
    private final String expectedLabel;

    DiffText(Diff diff, Comparison comparison) {
        this.diff = diff;
        this.comparison = comparison;
        this.actualLabel = comparison.actual().label();
        this.expectedLabel = comparison.expected().label();
    }

    String table() {
        List<KeyDifference> changed = new ArrayList<>();
        List<KeyDifference> missing = new ArrayList<>();
        List<KeyDifference> extra = new ArrayList<>();
        List<KeyDifference> several = new ArrayList<>();
        for (KeyDifference difference : diff.differences()) {
            if (difference.actualCount().rows() > 1
                    || difference.expectedCount().rows() > 1) {
                several.add(difference);
            } else if (difference.actual().isEmpty()) {
                missing.add(difference);
            } else {
                (difference.expected().isEmpty() ? extra : changed).add(difference);
            }
        }
        List<String> sections = Stream.of(
                        unsharedColumns(),
                        changedCells(changed),
                        onlyIn(expectedLabel, missing, KeyDifference::expected),
                        onlyIn(actualLabel, extra, KeyDifference::actual),
                        diff.key().isEmpty() ? repeatedRows(several) : repeatedKeys(several),
                        remainder())
                .filter(section -> !section.isEmpty())
                .toList();
        return TextTable.indent(String.join("\n\n", sections));
    }

    String actual() {
        return side(
                diff.onlyInActual(),
                0,
                rows(diff.differences(), KeyDifference::actual).size());
    }

    String expected() {
        return side(
                diff.onlyInExpected(),
                rows(diff.differences(), KeyDifference::actual).size(),
                rows(diff.differences(), KeyDifference::expected).size());
    }

    /** Both sides are laid out as one table, which gives them equal widths. */
    private String side(List<String> ownColumns, int start, int count) {
        List<List<String>> both = Stream.concat(
                        rows(diff.differences(), KeyDifference::actual).stream(),
                        rows(diff.differences(), KeyDifference::expected).stream())
                .map(Cells::whole)
                .toList();
        List<String> lines = TextTable.lines(diff.columns(), both);
        List<String> own = new ArrayList<>(lines.subList(1 + start, 1 + start + count));
        own.add(0, lines.get(0));
        if (!ownColumns.isEmpty()) {
            own.add("other columns: " + String.join(", ", ownColumns));
        }
        return String.join("\n", own) + "\n";
    }

    private String unsharedColumns() {
        return (columnsOnlyIn(actualLabel, diff.onlyInActual()) + columnsOnlyIn(expectedLabel, diff.onlyInExpected()))
                .stripTrailing();
    }

    private static String columnsOnlyIn(String label, List<String> columns) {
        return columns.isEmpty() ? "" : "columns only in " + label + ": " + String.join(", ", columns) + "\n";
    }

    private String changedCells(List<KeyDifference> differences) {
        List<List<String>> lines = new ArrayList<>();
        for (KeyDifference difference : differences) {
            List<String> key = Cells.brief(difference.key());
            for (String column : difference.changedColumns()) {
                int i = diff.columns().indexOf(column);
                String actual = difference.actual().get(0).get(i);
                String expected = difference.expected().get(0).get(i);
                List<String> cells = List.of(Cells.brief(actual, expected), Cells.brief(expected, actual));
                lines.add(concat(
                        key,
                        concat(
                                List.of(column),
                                toldApart(cells, comparison.fields().get(i)))));
                key = Collections.nCopies(key.size(), "");
            }
        }
        return section("", concat(diff.key(), List.of("column", actualLabel, expectedLabel)), lines);
    }

    /** A FLOAT and a DOUBLE can differ and still print alike. */
    private static List<String> toldApart(List<String> cells, Field field) {
        return cells.get(0).equals(cells.get(1))
                ? List.of(
                        cells.get(0) + " (" + field.actual().type() + ")",
                        cells.get(1) + " (" + field.expected().type() + ")")
                : cells;
    }

    private String onlyIn(
            String label, List<KeyDifference> differences, Function<KeyDifference, List<List<@Nullable String>>> side) {
        List<List<String>> lines =
                rows(differences, side).stream().map(this::brief).toList();
        return section("only in " + label + ":\n", diff.columns(), lines);
    }

    private String repeatedRows(List<KeyDifference> differences) {
        List<List<String>> lines = new ArrayList<>();
        for (KeyDifference difference : differences) {
            List<@Nullable String> row =
                    concat(difference.actual(), difference.expected()).get(0);
            lines.add(concat(brief(row), counts(difference)));
        }
        return section(
                "rows that occur a different number of times:\n",
                concat(diff.columns(), List.of(actualLabel, expectedLabel)),
                lines);
    }

    private String repeatedKeys(List<KeyDifference> differences) {
        List<List<String>> lines = new ArrayList<>();
        for (KeyDifference difference : differences) {
            List<List<String>> unmatched = concat(
                    unmatched(actualLabel, difference.actual(), difference.actualCount()),
                    unmatched(expectedLabel, difference.expected(), difference.expectedCount()));
            String counts = String.join(" vs ", counts(difference));
            for (List<String> line : unmatched) {
                lines.add(concat(List.of(counts), line));
                counts = "";
            }
        }
        return section(
                "keys with several rows (" + actualLabel + " vs " + expectedLabel + "), and their unmatched rows:\n",
                concat(List.of("rows", "unmatched in"), diff.columns()),
                lines);
    }

    private List<List<String>> unmatched(String label, List<List<@Nullable String>> rows, KeyDifference.Count count) {
        List<List<String>> lines = new ArrayList<>();
        rows.forEach(row -> lines.add(concat(List.of(label), brief(row))));
        if (count.unmatched() > rows.size()) {
            lines.add(List.of(
                    label, Cells.more(count.unmatched() - rows.size(), "row").strip()));
        }
        return lines;
    }

    private static List<String> counts(KeyDifference difference) {
        return List.of(
                Long.toString(difference.actualCount().rows()),
                Long.toString(difference.expectedCount().rows()));
    }

    private String remainder() {
        long unlisted = diff.differingKeys() - diff.differences().size();
        String totals = unlisted == 0
                ? ""
                : Cells.more(unlisted, diff.key().isEmpty() ? "row" : "key") + "; in all "
                        + (diff.key().isEmpty() ? "" : diff.changed() + " changed, ")
                        + diff.missing() + " missing, " + diff.extra() + " extra";
        String caveat = diff.bestPairing()
                ? ""
                : "\nToo many rows lie within the tolerance of each other to try every pairing; fewer may differ.";
        return (totals + caveat).strip();
    }

    /** A whole row, each long cell cut where it leaves the most alike cell listed in its column. */
    private List<String> brief(List<@Nullable String> row) {
        List<List<@Nullable String>> listed = concat(
                rows(diff.differences(), KeyDifference::actual), rows(diff.differences(), KeyDifference::expected));
        return IntStream.range(0, row.size())
                .mapToObj(i -> Cells.brief(row.get(i), mostAlike(row.get(i), listed, i)))
                .toList();
    }

    private static @Nullable String mostAlike(@Nullable String cell, List<List<@Nullable String>> rows, int column) {
        String best = null;
        int longest = -1;
        for (List<@Nullable String> row : rows) {
            String other = row.get(column);
            int shared = cell == null || other == null ? -1 : Arrays.mismatch(cell.toCharArray(), other.toCharArray());
            if (shared > longest) {
                longest = shared;
                best = other;
            }
        }
        return best;
    }

    private static String section(String title, List<String> header, List<List<String>> lines) {
        return lines.isEmpty() ? "" : title + TextTable.format(header, lines);
    }

    private static List<List<@Nullable String>> rows(
            List<KeyDifference> differences, Function<KeyDifference, List<List<@Nullable String>>> side) {
        return differences.stream().map(side).flatMap(List::stream).toList();
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
