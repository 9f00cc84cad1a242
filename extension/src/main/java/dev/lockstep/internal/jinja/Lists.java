package dev.lockstep.internal.jinja;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The methods of list, tuple and range. */
final class Lists {
    private static final Methods<List<Object>> READING =
            new Methods<>("index[value,start,stop] count[value]", Lists::read);
    private static final Methods<List<Object>> CHANGING = new Methods<>(
            "append[value] extend[values] insert[index,value] pop[index] remove[value] clear[] reverse[] copy[]",
            Access.changing(Lists::change));
    private static final Methods<List<Object>> SORTING = new Methods<>("sort(key,reverse)", Lists::sort);

    private Lists() {}

    static @Nullable Object attribute(List<Object> list, String name) {
        if (READING.has(name)) {
            return READING.bound(list, name);
        }
        if (list instanceof Tuple tuple) {
            return tuple.field(name);
        }
        return list instanceof Range range
                ? range.field(name)
                : (SORTING.has(name) ? SORTING : CHANGING).bound(list, name);
    }

    private static Object read(List<Object> list, Call call) {
        Object wanted = call.get(0);
        if (call.name().equals("count")) {
            return Limits.spendOn(list).stream()
                    .filter(item -> Comparison.equal(item, wanted))
                    .count();
        }
        int size = list.size();
        return (long) find(
                list,
                wanted,
                Access.bound(call.get(1, 0L), size, 1, 0),
                Access.bound(call.get(2, None.NONE), size, 1, size));
    }

    private static int find(List<Object> list, Object wanted, int from, int to) {
        for (int i = from; i < to; i++) {
            Limits.spend(Limits.ELEMENT_WORK);
            if (Comparison.equal(list.get(i), wanted)) {
                return i;
            }
        }
        throw new JinjaException(Py.repr(wanted) + " is not in the list.");
    }

    /** The key may be the host's function, whose exceptions must not be taken for those of a read-only list. */
    private static Object sort(List<Object> list, Call call) {
        if (!call.arguments().positional().isEmpty()) {
            throw new JinjaException("sort() takes only the named arguments key and reverse.");
        }
        UnaryOperator<Object> key = item -> call.has(0) ? Access.call(call.get(0), Arguments.of(item)) : item;
        List<Object> sorted = Comparison.sorted(Py.list(list), key, call.flag(1));
        CHANGING.call(list, "clear", Arguments.of());
        return CHANGING.call(list, "extend", Arguments.of(sorted));
    }

    private static Object change(List<Object> list, Call call) {
        // Adding or removing in the middle moves the rest.
        Limits.spend(call.name().equals("append") ? 0 : list.size() / 16);
        switch (call.name()) {
            case "append" -> list.add(call.get(0));
            case "extend" -> list.addAll(Py.list(call.get(0)));
            case "insert" -> list.add(Access.bound((long) call.integer(0), list.size(), 1, 0), call.get(1));
            case "remove" -> list.remove(find(list, call.get(0), 0, list.size()));
            case "clear" -> list.clear();
            case "reverse" -> Collections.reverse(Limits.spendOn(list));

            case "copy" -> {
                return Py.list(list);
            }
            case "pop" -> {
                int index = Numbers.index(call.get(0, -1L));
                if (index < -list.size() || index >= list.size()) {
                    throw new JinjaException("pop() found no element " + index + " in a list of " + list.size() + ".");
                }
                return list.remove(index < 0 ? index + list.size() : index);
            }
            default -> throw call.undeclared();
        }
        Limits.list(list.size());
        return None.NONE;
    }
}
