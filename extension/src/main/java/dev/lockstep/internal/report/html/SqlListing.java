package dev.lockstep.internal.report.html;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Located;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A compiled query, numbered with the lines of the user's file, less its blank lines. */
final class SqlListing {
    private static final int MOST_LINES = 500;

    private SqlListing() {}

    /** Past the limit only the marked lines are shown. */
    static void draw(Html html, Located sql, BitSet marked, @Nullable Place blamed) {
        html.element(
                        "p class=label",
                        marked.isEmpty() ? "SQL" : "SQL; the underlined part is not in the full refresh's")
                .scroller("sql")
                .open("pre");
        int number = 0;
        int start = 0;
        int shown = 0;
        int leftOut = 0;
        for (String line : sql.text().split("\n", -1)) {
            number++;
            BitSet own = marked.get(start, start + line.length());
            start += line.length() + 1;
            if (line.isBlank()) {
                continue;
            }
            if (shown < (own.isEmpty() ? MOST_LINES : 2 * MOST_LINES)) {
                shown++;
                drawLine(html, line.stripTrailing(), own, sql.origin(number), blamed);
            } else {
                leftOut++;
            }
        }
        html.close().close().more(leftOut, "line");
    }

    private static void drawLine(
            Html html, String line, BitSet marked, @Nullable Place origin, @Nullable Place blamed) {
        boolean atFault = origin != null && origin.equals(blamed);
        html.open("span" + (origin == null ? "" : " data-line=" + origin.line()) + (atFault ? " class=blamed" : ""));
        for (int from = 0; from < line.length(); ) {
            boolean own = marked.get(from);
            int change = own ? marked.nextClearBit(from) : marked.nextSetBit(from);
            int to = change < 0 ? line.length() : Math.min(change, line.length());
            if (own) {
                html.element("ins", line.substring(from, to));
            } else {
                html.text(line.substring(from, to));
            }
            from = to;
        }
        html.text("\n").close();
    }
}
