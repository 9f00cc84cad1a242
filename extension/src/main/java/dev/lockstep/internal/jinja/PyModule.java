package dev.lockstep.internal.jinja;

import java.time.LocalDateTime;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A module of Python's, as a set of names. */
record PyModule(String name, Function<String, @Nullable Object> members) implements JinjaObject {
    /** dbt's {@code modules}. */
    static PyModule all(Supplier<LocalDateTime> utcClock) {
        return new PyModule("modules", name -> switch (name) {
            case "datetime" -> DateTypes.module(utcClock);
            case "pytz" -> new PyModule(name, Zone::member);
            case "re" -> new PyModule(name, Regex::member);
            case "itertools" -> new PyModule(name, member -> Itertools.FUNCTIONS.bound(None.NONE, member));
            default -> null;
        });
    }

    @Override
    public @Nullable Object attribute(String member) {
        return members.apply(member);
    }

    @Override
    public String typeName() {
        return "module '" + name + "'";
    }

    @Override
    public String toString() {
        return "<" + typeName() + ">";
    }
}
