package dev.lockstep.internal.context.values;

import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row, a column, or the rows or columns of a query's result: values by position and by name, as in agate. */
record NamedSequence(String kind, List<String> keys, List<Object> values, Map<String, Object> extras)
        implements JinjaObject {
    NamedSequence(String kind, List<String> keys, List<Object> values) {
        this(kind, keys, values, Map.of());
    }

    @Override
    public List<Object> elements() {
        return values;
    }

    @Override
    public @Nullable Object item(Object key) {
        int position = key instanceof String name ? keys.indexOf(name) : -1;
        return position < 0 ? null : values.get(position);
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "values" -> Values.constant(Py.tuple(values));
            case "keys" -> Values.constant(keys.isEmpty() ? None.NONE : Py.tuple(List.copyOf(keys)));
            case "items" ->
                Values.constant(Py.tuple(IntStream.range(0, keys.size())
                        .mapToObj(i -> Py.tuple(List.of(keys.get(i), values.get(i))))
                        .toList()));
            case "dict" -> Values.constant(byKey());
            case "get" ->
                (JinjaFunction)
                        arguments -> get(arguments.required(0, "key"), arguments.optional(1, "default", None.NONE));
            default -> extras.get(name);
        };
    }

    private Object get(Object key, Object fallback) {
        if (key instanceof Long position && position >= 0 && position < values.size()) {
            return values.get(position.intValue());
        }
        return Objects.requireNonNullElse(item(key), fallback);
    }

    private Map<Object, Object> byKey() {
        Map<Object, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            named.put(keys.get(i), values.get(i));
        }
        return named;
    }

    @Override
    public String toString() {
        String first = values.stream().limit(5).map(Py::repr).collect(Collectors.joining(", "));
        return "<agate." + kind + ": (" + first + (values.size() > 5 ? ", ..." : "") + ")>";
    }
}
