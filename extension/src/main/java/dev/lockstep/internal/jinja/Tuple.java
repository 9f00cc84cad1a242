package dev.lockstep.internal.jinja;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Python's tuple, or with field names a named tuple. */
final class Tuple extends AbstractList<Object> implements RandomAccess {
    private final List<?> items;
    private final List<String> fields;
    private final String printedName;

    Tuple(List<?> items) {
        this(items, List.of(), "");
    }

    /** With an empty printed name, it prints as a plain tuple. */
    Tuple(List<?> items, List<String> fields, String printedName) {
        this.printedName = printedName;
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

    /** The repr that names the fields; null if it prints as a plain tuple. */
    @Nullable
    String namedRepr() {
        return printedName.isEmpty()
                ? null
                : fields.stream()
                        .map(name -> name + "=" + field(name))
                        .collect(Collectors.joining(", ", printedName + "(", ")"));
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
