package dev.lockstep.internal.context.values;

import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Between template values and the plain values of configs. */
public final class Values {
    private Values() {}

    /** Null for None and for an undefined name. */
    public static @Nullable String text(Object value) {
        return isNothing(value) ? null : Py.str(value);
    }

    public static boolean isNothing(Object value) {
        return value == None.NONE || Py.isUndefined(value);
    }

    /** Empty for None. */
    public static List<Object> list(Object value) {
        return isNothing(value) ? List.of() : Py.list(value);
    }

    public static Props props(Object value) {
        return Props.of(Py.toJava(value));
    }

    public static Props keywords(Arguments arguments) {
        return props(arguments.keywords());
    }

    /** Numbers the names that come again, as agate does. */
    public static List<String> distinctNames(List<String> names) {
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            String unique = name;
            for (int n = 2; distinct.contains(unique); n++) {
                unique = name + "_" + n;
            }
            distinct.add(unique);
        }
        return distinct;
    }

    /** A function that always gives the same. */
    public static JinjaFunction constant(Object value) {
        return arguments -> value;
    }

    /** A function that is called for its effect. */
    public static JinjaFunction action(Consumer<Arguments> effect) {
        return arguments -> {
            effect.accept(arguments);
            return "";
        };
    }
}
