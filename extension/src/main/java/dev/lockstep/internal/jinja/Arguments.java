package dev.lockstep.internal.jinja;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a call passes. A {@code call} block passes its body as the keyword {@code caller}. */
public final class Arguments {
    private final List<Object> positional;
    private final Map<String, Object> keywords;

    public Arguments(List<Object> positional, Map<String, Object> keywords) {
        this.positional = Collections.unmodifiableList(positional);
        this.keywords = Collections.unmodifiableMap(keywords);
    }

    public static Arguments of(Object... positional) {
        return new Arguments(List.of(positional), Map.of());
    }

    public List<Object> positional() {
        return positional;
    }

    public Map<String, Object> keywords() {
        return keywords;
    }

    /** The argument at a position, counted from 0, or else with a name. */
    public Object required(int position, String name) {
        Object value = find(position, name);
        if (value == null) {
            throw new JinjaException("the argument '" + name + "' is missing.");
        }
        return value;
    }

    public Object optional(int position, String name, Object fallback) {
        Object value = find(position, name);
        return value == null ? fallback : value;
    }

    public String text(int position, String name) {
        return Py.str(required(position, name));
    }

    @Nullable
    Object find(int position, String name) {
        if (position >= positional.size()) {
            return keywords.get(name);
        }
        if (keywords.containsKey(name)) {
            throw new JinjaException("the argument '" + name + "' is given twice.");
        }
        return positional.get(position);
    }

    /** These arguments without the first few positional ones. */
    Arguments after(int count) {
        return new Arguments(positional.subList(Math.min(count, positional.size()), positional.size()), keywords);
    }
}
