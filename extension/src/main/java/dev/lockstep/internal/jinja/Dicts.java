package dev.lockstep.internal.jinja;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's dict: its keys and its methods. */
final class Dicts {
    static final Methods<Map<Object, Object>> METHODS = new Methods<>(
            "get[key,default] keys[] values[] items[] update(*) pop[key,default] popitem[] setdefault[key,default]"
                    + " copy[] clear[] fromkeys[keys,value]",
            Access.changing(Dicts::method));

    private Dicts() {}

    static boolean isMapping(Object value) {
        return value instanceof Map || (value instanceof JinjaObject object && object.isMapping());
    }

    /** A dict itself, or a copy of a host's mapping. */
    @SuppressWarnings("unchecked")
    static Map<Object, Object> require(Object value) {
        if (value instanceof Map<?, ?> map) {
            return (Map<Object, Object>) map;
        }
        if (!isMapping(value)) {
            throw Access.expected("a dict", value);
        }
        Map<Object, Object> copy = new LinkedHashMap<>();
        Py.list(value).forEach(key -> copy.put(key, Access.subscript(value, key, false)));
        return copy;
    }

    static boolean isHashable(Object key, int depth) {
        if (key instanceof Tuple tuple) {
            Limits.spend(Limits.ITERATION_WORK);
            return tuple.stream().allMatch(item -> isHashable(item, Limits.nested(depth)));
        }
        return key instanceof Range || !(key instanceof Collection || key instanceof Map);
    }

    /** The key to use among those present: to Python 1, 1.0 and True are one key. */
    static Object key(Set<?> present, Object key) {
        if (!isHashable(key, 0)) {
            throw new JinjaException(Repr.described(key) + " cannot be a key of a dict or an element of a set.");
        }
        if (!Numbers.isNumber(key) || present.contains(key)) {
            return key;
        }
        Number number = key instanceof Number given ? given : Numbers.big(key);
        long whole = number.longValue();
        for (Object twin : List.of(whole, number.doubleValue(), whole != 0, BigDecimal.valueOf(whole))) {
            if (present.contains(twin) && Comparison.equal(twin, key)) {
                return twin;
            }
        }
        return key;
    }

    static @Nullable Object get(Map<?, ?> dict, Object key) {
        return dict.get(key instanceof String ? key : key(dict.keySet(), key));
    }

    static void put(Map<Object, Object> dict, Object key, Object value) {
        dict.put(key(dict.keySet(), key), value);
        Limits.spend(Limits.ITERATION_WORK);
        Limits.list(dict.size());
    }

    static List<Object> pair(Object entry) {
        List<Object> pair = Py.list(entry);
        if (pair.size() != 2) {
            throw Access.expected("a pair of key and value", entry);
        }
        return pair;
    }

    /** Takes the arguments of {@code dict()} and {@code update()}. */
    static Map<Object, Object> update(Map<Object, Object> dict, Call call) {
        List<Object> positional = call.arguments().positional();
        if (positional.size() > 1) {
            throw Methods.tooMany(call.name() + "()", 1, positional.size());
        }
        for (Object source : positional) {
            Undefined.reject(source);
            for (Object entry : Py.list(isMapping(source) ? new DictView(require(source), "items") : source)) {
                List<Object> pair = pair(entry);
                put(dict, pair.get(0), pair.get(1));
            }
        }
        call.arguments().keywords().forEach((name, value) -> put(dict, name, value));
        return dict;
    }

    private static Object method(Map<Object, Object> dict, Call call) {
        switch (call.name()) {
            case "keys", "values", "items" -> {
                return new DictView(dict, call.name());
            }
            case "get", "pop", "setdefault" -> {
                return atKey(dict, call);
            }
            case "copy" -> {
                Limits.spend((long) Limits.ITERATION_WORK * dict.size());
                return new LinkedHashMap<>(dict);
            }
            case "fromkeys" -> {
                Map<Object, Object> made = new LinkedHashMap<>();
                Py.list(call.get(0)).forEach(key -> put(made, key, call.get(1, None.NONE)));
                return made;
            }
            case "popitem" -> {
                if (dict.isEmpty()) {
                    throw new JinjaException("popitem() found the dict empty.");
                }
                Object key = Py.list(dict).get(dict.size() - 1);
                return Tuple.of(key, Objects.requireNonNull(dict.remove(key)));
            }
            case "update" -> update(dict, call);
            case "clear" -> dict.clear();
            default -> throw call.undeclared();
        }
        return None.NONE;
    }

    private static Object atKey(Map<Object, Object> dict, Call call) {
        Object key = key(dict.keySet(), call.get(0));
        Object value = call.name().equals("pop") ? dict.remove(key) : dict.get(key);
        if (value != null) {
            return value;
        }
        if (call.name().equals("pop") && !call.passed(1)) {
            throw new JinjaException("the dict has no key " + Py.repr(key) + ".");
        }
        if (call.name().equals("setdefault")) {
            put(dict, key, call.get(1, None.NONE));
        }
        return call.get(1, None.NONE);
    }
}
