package dev.lockstep.internal.jinja;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Stands in for Python's subclasses of str: a marked text is still a String, known by its identity. */
final class Marks {
    enum Mark {
        MARKUP,
        AS_TEXT,
        AS_BOOL,
        AS_NUMBER,
        AS_NATIVE
    }

    private final IdentityHashMap<Object, Mark> marked = new IdentityHashMap<>(0);

    static String put(String text, Mark mark) {
        Limits.spend(Limits.CALL_WORK);
        String copy = new String(text);
        Limits.marks().marked.put(copy, mark);
        return copy;
    }

    static @Nullable Mark of(Object value) {
        return Limits.marks().marked.get(value);
    }

    static boolean isMarkup(Object value) {
        return of(value) == Mark.MARKUP;
    }
}
