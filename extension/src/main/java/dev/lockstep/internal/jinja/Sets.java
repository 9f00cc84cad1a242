package dev.lockstep.internal.jinja;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Python's set. */
final class Sets {
    static final Methods<Set<Object>> METHODS = new Methods<>(
            "add[value] remove[value] discard[value] pop[] clear[] copy[] union[*] intersection[*] difference[*]"
                    + " symmetric_difference[other] update[*] intersection_update[*] difference_update[*]"
                    + " symmetric_difference_update[other] issubset[other] issuperset[other] isdisjoint[other]",
            Access.changing(Sets::method));

    private Sets() {}

    static Set<Object> of(Object iterable) {
        Set<Object> set = new LinkedHashSet<>();
        Py.list(iterable).forEach(item -> add(set, item));
        return set;
    }

    static boolean add(Set<Object> set, Object item) {
        Limits.spend(Limits.ITERATION_WORK);
        Limits.list(set.size() + 1L);
        return set.add(Dicts.key(set, item));
    }

    /**
     * Python lists integers by their slot in its table. Its order for text changes from run to run, so there any order
     * is as faithful as another.
     */
    static List<Object> inOrder(Set<Object> set) {
        List<Object> items = new ArrayList<>(Limits.spendOn(set));
        if (items.stream().allMatch(Long.class::isInstance)) {
            long slots = 8;
            while (items.size() * 5L >= (slots - 1) * 3) {
                slots *= 4;
            }
            long mask = slots - 1;
            items.sort(Comparator.comparingLong(item -> (Long) item & mask));
        }
        return items;
    }

    static boolean isSetLike(Object value) {
        return value instanceof Set || (value instanceof DictView view && view.isSetLike());
    }

    static boolean isSubset(Object inner, Object outer) {
        return Py.list(inner).stream().allMatch(item -> Iteration.contains(outer, item));
    }

    /** The elements that are, or are not, in the other. */
    static Set<Object> filtered(Object items, Object other, boolean present) {
        Set<Object> others = of(other);
        Set<Object> result = of(items);
        result.removeIf(item -> Iteration.contains(others, item) != present);
        return result;
    }

    private static Object method(Set<Object> set, Call call) {
        switch (call.name()) {
            case "issubset" -> {
                return isSubset(set, of(call.get(0)));
            }
            case "issuperset" -> {
                return isSubset(call.get(0), set);
            }
            case "isdisjoint" -> {
                return filtered(set, call.get(0), true).isEmpty();
            }
            case "copy", "union", "intersection", "difference", "symmetric_difference" -> {
                return combined(set, call);
            }
            case "pop" -> {
                if (set.isEmpty()) {
                    throw new JinjaException("pop() found the set empty.");
                }
                Object first = inOrder(set).get(0);
                set.remove(first);
                return first;
            }
            case "add" -> add(set, call.get(0));
            case "remove", "discard" -> {
                if (!set.remove(Dicts.key(set, call.get(0))) && call.name().equals("remove")) {
                    throw new JinjaException(Py.repr(call.get(0)) + " is not in the set.");
                }
            }
            case "clear" -> set.clear();
            case "update" ->
                call.arguments().positional().forEach(other -> Py.list(other).forEach(item -> add(set, item)));
            default -> {
                Set<Object> combined = combined(set, call);
                set.clear();
                set.addAll(combined);
            }
        }
        return None.NONE;
    }

    private static Set<Object> combined(Set<Object> set, Call call) {
        Set<Object> result = of(set);
        for (Object given : call.arguments().positional()) {
            Set<Object> other = of(given);
            Set<Object> added = filtered(other, result, false);
            if (!call.name().equals("union")) {
                result = filtered(result, other, call.name().startsWith("intersection"));
            }
            if (call.name().equals("union") || call.name().startsWith("symmetric")) {
                result.addAll(added);
            }
        }
        return result;
    }
}
