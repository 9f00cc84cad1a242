package dev.lockstep.internal.jinja;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Python's iter, len and in. */
final class Iteration {
    private Iteration() {}

    static boolean isIterable(Object value) {
        return value instanceof Generator || isSized(value);
    }

    static boolean isSized(Object value) {
        return value instanceof String
                || value instanceof Collection
                || value instanceof Map
                || value instanceof Undefined
                || (value instanceof JinjaObject object && object.elements() != null);
    }

    static boolean isList(Object value) {
        return value instanceof List && !(value instanceof Tuple) && !(value instanceof Range);
    }

    static Iterator<Object> iterator(Object value) {
        if (value instanceof Generator generator) {
            return generator;
        }
        if (value instanceof String text) {
            Iterator<Integer> points = text.codePoints().iterator();
            return new Generator(() -> points.hasNext() ? Character.toString(points.next()) : null);
        }
        Collection<Object> elements = elements(value);
        if (elements instanceof List<Object> list) {
            // By index, as in Python: a loop sees what it appends.
            int[] next = {0};
            return new Generator(() -> next[0] < list.size() ? list.get(next[0]++) : null);
        }
        return elements instanceof Set<Object> set ? Sets.inOrder(set).iterator() : elements.iterator();
    }

    @SuppressWarnings("unchecked")
    static Collection<Object> elements(Object value) {
        if (value instanceof Collection<?> collection) {
            return (Collection<Object>) collection;
        }
        if (value instanceof Map) {
            return new DictView(Dicts.require(value), "keys");
        }
        List<Object> elements = value instanceof JinjaObject object ? object.elements() : null;
        if (elements == null && !(value instanceof Undefined)) {
            throw new JinjaException("cannot loop over " + Repr.described(value) + ".");
        }
        return elements == null ? List.of() : elements;
    }

    static int length(Object value) {
        if (value instanceof String text) {
            return Strings.length(text);
        }
        if (!isSized(value)) {
            String remedy = value instanceof Generator ? " Put '| list' before it." : "";
            throw new JinjaException("cannot take the length of " + Repr.described(value) + "." + remedy);
        }
        return elements(value).size();
    }

    static boolean contains(Object container, Object wanted) {
        if (container instanceof String text) {
            return Strings.find(text, Strings.require(wanted), 0) >= 0;
        }
        if (container instanceof Map<?, ?> map) {
            return map.containsKey(Dicts.key(map.keySet(), wanted));
        }
        if (container instanceof Set<?> set) {
            return set.contains(Dicts.key(set, wanted));
        }
        if (container instanceof JinjaObject object && object.isMapping() && object.elements() == null) {
            return object.item(wanted) != null;
        }
        if (!isIterable(container)) {
            throw new JinjaException("'in' cannot search " + Repr.described(container) + ".");
        }
        for (Iterator<Object> items = iterator(container); items.hasNext(); ) {
            if (Comparison.equal(items.next(), wanted)) {
                return true;
            }
        }
        return false;
    }

    static Generator zip(List<Object> iterables) {
        List<Iterator<Object>> sources =
                iterables.stream().map(Iteration::iterator).toList();
        return new Generator(() -> {
            List<Object> row = new ArrayList<>();
            for (Iterator<Object> source : sources) {
                if (!source.hasNext()) {
                    return null;
                }
                row.add(source.next());
            }
            return row.isEmpty() ? null : new Tuple(row);
        });
    }
}
