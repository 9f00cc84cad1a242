package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.yaml.Props;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A query as DuckDB parses it.
 *
 * @param creates the table that its statement makes of it; empty if none
 * @param places the user's line for each line of {@code sql}
 */
record ParsedQuery(Props tree, String sql, List<String> creates, IntFunction<Place> places) {
    Place placeOf(Props node) {
        long offset = node.get("query_location") instanceof Long at ? at : 0;
        byte[] bytes = sql.getBytes(StandardCharsets.UTF_8);
        int line = 1;
        for (int i = 0; i < Math.min(offset, bytes.length); i++) {
            line += bytes[i] == '\n' ? 1 : 0;
        }
        return places.apply(line);
    }
}
