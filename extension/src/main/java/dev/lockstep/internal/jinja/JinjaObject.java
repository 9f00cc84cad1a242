package dev.lockstep.internal.jinja;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object that templates can look into. {@code toString} is its str, and {@code equals} its {@code ==}. */
public interface JinjaObject {
    /** Null if there is no such attribute. */
    @Nullable
    Object attribute(String name);

    /** Null if there is no such item. */
    default @Nullable Object item(Object key) {
        return key instanceof String name ? attribute(name) : null;
    }

    /** When not null, gives iteration, length, {@code in}, truth, indexes and slices. A mapping gives its keys. */
    default @Nullable List<Object> elements() {
        return null;
    }

    /** How it prints inside a list or a dict. */
    default String repr() {
        return toString();
    }

    default boolean isMapping() {
        return false;
    }

    /** What messages call the object's type. */
    default @Nullable String typeName() {
        return null;
    }
}
