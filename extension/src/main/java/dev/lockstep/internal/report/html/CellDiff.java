package dev.lockstep.internal.report.html;

import dev.lockstep.assertions.internal.diff.Cells;
import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.assertions.internal.diff.KeyDifference;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that a comparison found on one side only, with those of a key together. */
final class CellDiff {
    private static final int MOST_COLUMNS = 12;

    private CellDiff() {}

    static void draw(Html html, Diff diff) {
        html.element("h4", "Cell diff");
        drawUnshared(html, diff.actualLabel(), diff.onlyInActual());
        drawUnshared(html, diff.expectedLabel(), diff.onlyInExpected());
        if (diff.differences().isEmpty()) {
            return;
        }
        Set<String> telling = new HashSet<>(diff.key());
        diff.differences().forEach(difference -> telling.addAll(difference.changedColumns()));
        List<Integer> columns = IntStream.range(0, diff.columns().size())
                .boxed()
                .sorted(Comparator.comparing(
                        at -> !telling.contains(diff.columns().get(at))))
                .limit(Math.max(MOST_COLUMNS, telling.size()))
                .sorted()
                .toList();
        html.scroller("rows")
                .open("table aria-label='Cell diff'")
                .open("thead")
                .open("tr")
                .element("td", "");
        columns.forEach(at -> html.element("th scope=col", diff.columns().get(at)));
        html.close().close();
        for (KeyDifference difference : diff.differences()) {
            html.open("tbody");
            drawSide(html, diff, difference, true, columns);
            drawSide(html, diff, difference, false, columns);
            html.close();
        }
        html.close().close();
        html.more(diff.differingKeys() - diff.differences().size(), diff.key().isEmpty() ? "distinct row" : "key");
        html.more(diff.columns().size() - columns.size(), "column");
    }

    private static void drawUnshared(Html html, String side, List<String> columns) {
        if (!columns.isEmpty()) {
            html.element("p", "Columns only in " + side + ": " + String.join(", ", columns));
        }
    }

    private static void drawSide(
            Html html, Diff diff, KeyDifference difference, boolean actual, List<Integer> columns) {
        List<List<@Nullable String>> rows = actual ? difference.actual() : difference.expected();
        List<List<@Nullable String>> others = actual ? difference.expected() : difference.actual();
        KeyDifference.Count count = actual ? difference.actualCount() : difference.expectedCount();
        String label = actual ? diff.actualLabel() : diff.expectedLabel();
        for (List<@Nullable String> row : rows) {
            html.open(actual ? "tr" : "tr class=expected").element("th scope=row", label);
            for (int at : columns) {
                html.open("td")
                        .value(
                                row.get(at),
                                others.isEmpty() ? null : others.get(0).get(at),
                                difference
                                        .changedColumns()
                                        .contains(diff.columns().get(at)))
                        .close();
            }
            html.close();
        }
        String rest = restOf(count, rows.size());
        if (!rest.isEmpty()) {
            html.open("tr")
                    .element("th scope=row", label)
                    .open("td colspan=" + columns.size())
                    .element("i", rest)
                    .close()
                    .close();
        }
    }

    /** The side's rows of the key that are not listed. */
    private static String restOf(KeyDifference.Count count, int listed) {
        if (count.unmatched() > listed) {
            return "… and " + Cells.count(count.unmatched() - listed, "more row");
        }
        long shared = count.rows() - count.unmatched();
        if (shared > 0) {
            return (listed == 0 ? "only " : "beside ") + Cells.count(shared, "row") + " that both sides have";
        }
        return listed == 0 ? "no row" : "";
    }
}
