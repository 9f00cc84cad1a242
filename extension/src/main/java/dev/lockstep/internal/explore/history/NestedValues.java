package dev.lockstep.internal.explore.history;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.infer.Aim;
import dev.lockstep.internal.infer.Family;
import java.time.LocalDate;
import java.util.stream.Collectors;

/** Values of JSON, structs, lists and maps, with the parts that the SQL reads. DuckDB casts JSON's syntax to all of them. */
final class NestedValues {
    private NestedValues() {}

    static boolean isNested(Aim aim) {
        return aim.element() != null
                || !aim.fields().isEmpty()
                || aim.content() == Family.JSON
                || Names.lower(aim.duckDbType()).matches("(struct|map).*|.*\\[]");
    }

    /** The nth value, from 1. A part that a filter pins has its value in all of them. */
    static String of(Aim aim, int n) {
        String type = Names.lower(aim.duckDbType());
        if (aim.element() != null || type.endsWith("[]")) {
            return "[" + (aim.element() == null ? "" : of(aim.element(), n)) + "]";
        }
        if (isNested(aim)) {
            return aim.fields().entrySet().stream()
                    .map(part -> quoted(part.getKey()) + (type.startsWith("map") ? "=" : ": ") + of(part.getValue(), n))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (aim.marks().contains(Aim.Mark.PINNED) && !aim.values().isEmpty()) {
            return quoted(aim.values().get(0));
        }
        return switch (aim.content()) {
            case BOOLEAN -> String.valueOf(n % 2 == 0);
            case TIME -> quoted(LocalDate.of(2026, 1, 1).plusDays(n - 1L).toString());
            case TEXT -> quoted(String.valueOf(n));
            default -> String.valueOf(n);
        };
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
