package dev.lockstep.internal.infer;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What values of a column, or of a part of one, get a row through the SQL's filters and joins.
 *
 * @param name the same for all that the SQL joins to each other
 * @param content what the values look like, which for text or JSON need not be their type
 * @param format the strftime format of a time that is kept as text or, with {@code %s}, as a number; or empty
 * @param values those that filters ask for, else those that YAML accepts or other conditions name
 * @param avoided those that filters reject
 * @param atLeast the highest literal that filters put below it
 * @param atMost the lowest literal that filters put above it
 * @param fields of a struct, a map or a JSON object
 * @param element of a list or a JSON array
 */
public record Aim(
        String name,
        String duckDbType,
        Family content,
        String format,
        Set<Mark> marks,
        List<String> values,
        List<String> avoided,
        @Nullable String atLeast,
        @Nullable String atMost,
        Map<String, Aim> fields,
        @Nullable Aim element) {

    /** What else the SQL shows of a column. */
    public enum Mark {
        /** A filter or a join looks at it. */
        FILTERED,
        /** It is, or goes into, something that rows are grouped, ordered or identified by. */
        KEY,
        /** A join or a filter equates it with another column. */
        JOINED,
        /** A filter asks for one of {@link Aim#values()}. */
        PINNED,
        /** A filter wants it NULL. */
        NULL,
        /** A filter wants it above another column. */
        ABOVE_ANOTHER,
        /** A filter wants it to differ from another column. */
        APART
    }
}
