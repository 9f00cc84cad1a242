package dev.lockstep.internal.yaml;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A read-only view of a YAML mapping or a dbt config, in which a missing key and a null are the same. */
public record Props(Map<String, @Nullable Object> values) {
    public static final Props EMPTY = new Props(Map.of());

    /** Empty for anything but a map. */
    public static Props of(@Nullable Object value) {
        if (!(value instanceof Map<?, ?> map)) {
            return EMPTY;
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        map.forEach((key, item) -> values.put(String.valueOf(key), item));
        return new Props(Collections.unmodifiableMap(values));
    }

    public @Nullable Object get(String key) {
        return values.get(key);
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    public @Nullable String text(String key) {
        Object value = get(key);
        return value == null ? null : value.toString();
    }

    /** The fallback also stands in for empty text. */
    public String text(String key, String fallback) {
        String text = text(key);
        return text == null || text.isEmpty() ? fallback : text;
    }

    public boolean flag(String key, boolean fallback) {
        Object value = get(key);
        return value == null ? fallback : Boolean.parseBoolean(value.toString());
    }

    /** A single value counts as a list of one, and empty text as none. */
    public List<Object> list(String key) {
        return asList(get(key));
    }

    public List<String> texts(String key) {
        return list(key).stream().map(Object::toString).toList();
    }

    public Props child(String key) {
        return of(get(key));
    }

    public List<Props> children(String key) {
        return list(key).stream().map(Props::of).toList();
    }

    public Props with(String key, @Nullable Object value) {
        return with(new Props(Collections.singletonMap(key, value)));
    }

    /** These values, with the other's in place of those of the same key. */
    public Props with(Props other) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(values);
        merged.putAll(other.values);
        return new Props(Collections.unmodifiableMap(merged));
    }

    public static List<Object> asList(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .filter(Objects::nonNull)
                    .map(Object.class::cast)
                    .toList();
        }
        return value == null || value.equals("") ? List.of() : List.of(value);
    }
}
