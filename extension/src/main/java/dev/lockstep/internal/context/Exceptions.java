package dev.lockstep.internal.context;

import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.Py;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code exceptions} of templates. */
final class Exceptions implements JinjaObject {
    private static final Set<String> OTHER_ERRORS = Set.of(
            "missing_config",
            "missing_materialization",
            "missing_relation",
            "relation_wrong_type",
            "column_type_missing");

    @Override
    public @Nullable JinjaFunction attribute(String name) {
        if (name.startsWith("warn")) {
            return Values.constant("");
        }
        if (!name.startsWith("raise_") && !OTHER_ERRORS.contains(name)) {
            return null;
        }
        return arguments -> {
            throw new JinjaException(Py.str(arguments.optional(0, "msg", name)).strip());
        };
    }
}
