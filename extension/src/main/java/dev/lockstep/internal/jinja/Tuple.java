package dev.lockstep.internal.jinja;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Python's tuple, or with field names a named tuple. */
final class Tuple extends AbstractList<Object> implements RandomAccess {
    private final List<?> items;
    private final List<String> fields;

    Tuple(List<?> items) {
        this(items, List.of());
    }

    Tuple(List<?> items, List<String> fields) {
        this.items = items;
        this.fields = fields;
    }

    static Tuple of(Object... items) {
        return new Tuple(List.of(items));
    }

    @Nullable
    Object field(String name) {
        return fields.contains(name) ? items.get(fields.indexOf(name)) : null;
    }

    @Override
    public Object get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }
}
