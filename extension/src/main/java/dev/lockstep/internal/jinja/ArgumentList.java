package dev.lockstep.internal.jinja;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of a call as they are written, with {@code *star} and {@code **stars}. */
record ArgumentList(
        List<Expression> positional,
        Map<String, Expression> keywords,
        @Nullable Expression star,
        @Nullable Expression stars) {

    Arguments evaluate(Interpreter interpreter, @Nullable JinjaFunction caller) {
        List<Object> values = Expression.evaluateAll(positional, interpreter);
        if (star != null) {
            values.addAll(Py.list(star.evaluate(interpreter)));
        }
        Map<String, Object> named = new LinkedHashMap<>();
        for (Map.Entry<String, Expression> keyword : keywords.entrySet()) {
            named.put(keyword.getKey(), keyword.getValue().evaluate(interpreter));
        }
        if (caller != null) {
            named.put("caller", caller);
        }
        if (stars != null) {
            for (Map.Entry<Object, Object> entry :
                    Dicts.require(stars.evaluate(interpreter)).entrySet()) {
                String name = Strings.require(entry.getKey());
                if (named.put(name, entry.getValue()) != null) {
                    throw new JinjaException("the argument '" + name + "' is given twice.");
                }
            }
        }
        return new Arguments(values, named);
    }
}
