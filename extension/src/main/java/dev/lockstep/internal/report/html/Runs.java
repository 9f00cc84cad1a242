package dev.lockstep.internal.report.html;

import dev.lockstep.assertions.internal.diff.Cells;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.explain.Kept;
import dev.lockstep.internal.explain.Step;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.rows.Times;
import java.util.List;
import java.util.Map;

/** Each run: the rows that came before it, and its SQL. */
final class Runs {
    private static final int MOST_ROWS = 10;
    private static final int MOST_COLUMNS = 20;
    private static final int MOST_QUERIES = 3;

    private final Replayed replayed;
    private final Html html;

    Runs(Replayed replayed, Html html) {
        this.replayed = replayed;
        this.html = html;
    }

    void draw() {
        html.element("h4", "Runs");
        for (int at : replayed.shown()) {
            Step step = replayed.step(at);
            html.open("details class=run" + (replayed.broke(at) ? " open" : ""))
                    .open("summary")
                    .element("b", replayed.title(at))
                    .text(" ")
                    .element(
                            "span class=gist",
                            replayed.mode(at) + " at " + Times.format(step.clock()) + "; "
                                    + Cells.count(step.increment().total(), "row") + " selected, "
                                    + step.table().total() + " in the table")
                    .close();
            drawInputs(at);
            drawSql(at);
            RunFailure failure = step.failure();
            if (failure != null) {
                html.block("pre class=why", failure.message());
            }
            html.close();
        }
    }

    private void drawInputs(int at) {
        Map<String, Kept> arrivals = replayed.arrivals(at);
        replayed.step(at).inputs().forEach((input, rows) -> {
            Kept before = replayed.before(at, input);
            Kept added = arrivals.get(input);
            if (added == null) {
                html.element(
                        "p class=note",
                        input + " went from " + before.total() + " to " + Cells.count(rows.total(), "row")
                                + ", too many to list.");
            } else {
                drawRows("new in " + input, added);
                drawRows("gone from " + input, before.minus(rows));
            }
        });
    }

    private void drawRows(String what, Kept table) {
        if (table.rows().isEmpty()) {
            return;
        }
        html.element("p class=label", Cells.count(table.total(), "row") + " " + what)
                .scroller("rows")
                .open("table")
                .open("thead")
                .open("tr");
        table.names().stream().limit(MOST_COLUMNS).forEach(name -> html.element("th scope=col", name));
        html.close().close().open("tbody");
        table.rows().stream().limit(MOST_ROWS).forEach(row -> {
            html.open("tr");
            row.stream()
                    .limit(MOST_COLUMNS)
                    .forEach(cell -> html.open("td").value(cell, null, false).close());
            html.close();
        });
        html.close()
                .close()
                .close()
                .more(table.total() - MOST_ROWS, "row")
                .more(table.columns().size() - MOST_COLUMNS, "column");
    }

    /** SQL that the next run repeats is shown there, since the last run is the one that is open. */
    private void drawSql(int at) {
        int last = at;
        while (last < replayed.last() && textsOf(last + 1).equals(textsOf(at))) {
            last++;
        }
        Step step = replayed.step(at);
        if (last > at && !step.sql().isEmpty()) {
            html.element(
                    "p class=note", "The SQL is that of " + replayed.step(last).label() + ".");
            return;
        }
        for (Located sql : step.sql().subList(0, Math.min(step.sql().size(), MOST_QUERIES))) {
            SqlListing.draw(
                    html,
                    sql,
                    step.incrementalPart(sql, replayed.dialect()),
                    replayed.broke(at) ? replayed.blamed() : null);
        }
        html.more(step.sql().size() - MOST_QUERIES, "microbatch window");
    }

    private List<String> textsOf(int at) {
        return replayed.step(at).sql().stream().map(Located::text).toList();
    }
}
