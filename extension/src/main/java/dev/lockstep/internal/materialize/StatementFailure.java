package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.duckdb.SqlError;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A SQL error, traced to the line that the user wrote. */
final class StatementFailure extends LockstepException {
    private static final long serialVersionUID = 1L;
    private static final int LINES_AROUND = 12;

    private final transient @Nullable Place place;
    private final String excerpt;

    StatementFailure(SqlError error, Located sql) {
        super(error.reason(), error);
        this.place = placeIn(sql, error.line());
        this.excerpt = excerpt(sql.text(), error.line());
    }

    /** The origin of the line or, for generated text, of the user's line nearest above it. */
    static @Nullable Place placeIn(Located sql, int line) {
        int lines = (int) sql.text().lines().count();
        return IntStream.concat(
                        IntStream.iterate(line, above -> above > 0, above -> above - 1),
                        IntStream.rangeClosed(line + 1, lines))
                .mapToObj(sql::origin)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    @Nullable
    Place place() {
        return place;
    }

    String excerpt() {
        return excerpt;
    }

    private static String excerpt(String sql, int failing) {
        List<String> lines = sql.lines().toList();
        int first = Math.max(1, failing - LINES_AROUND);
        int last = Math.min(lines.size(), first + 2 * LINES_AROUND);
        StringJoiner shown = new StringJoiner("\n", first > 1 ? "  ...\n" : "", last < lines.size() ? "\n  ..." : "");
        IntStream.rangeClosed(first, last)
                .filter(line -> !lines.get(line - 1).isBlank())
                .forEach(line -> shown.add(
                        (line == failing ? "> " : "  ") + lines.get(line - 1).stripTrailing()));
        return shown.toString();
    }
}
