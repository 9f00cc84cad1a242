package dev.lockstep.internal.context;

import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.yaml.Props;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@code config} of templates.
 *
 * @param settled null at parse time, when calls go to {@code setter} and every value reads as empty text
 */
record ConfigObject(@Nullable Props settled, Consumer<Props> setter) implements JinjaObject, JinjaFunction {
    @Override
    public Object call(Arguments arguments) {
        if (settled == null) {
            boolean dictionary =
                    arguments.positional().size() == 1 && arguments.keywords().isEmpty();
            if (!dictionary
                    && (!arguments.positional().isEmpty()
                            || arguments.keywords().isEmpty())) {
                throw new JinjaException("Invalid inline model config: config() takes keywords or one dictionary.");
            }
            setter.accept(dictionary ? Values.props(arguments.positional().get(0)) : Values.keywords(arguments));
        }
        return "";
    }

    @Override
    public @Nullable JinjaFunction attribute(String name) {
        return switch (name) {
            case "set" ->
                arguments -> call(Arguments.of(Map.of(arguments.text(0, "name"), arguments.required(1, "value"))));
            case "get", "require", "meta_get", "meta_require" ->
                arguments -> settled == null
                        ? ""
                        : read(
                                name.startsWith("meta") ? settled.child("meta") : settled,
                                arguments,
                                name.endsWith("require"));
            case "persist_relation_docs", "persist_column_docs" -> Values.constant(false);
            default -> null;
        };
    }

    private static Object read(Props config, Arguments arguments, boolean required) {
        String key = Configs.canonical(arguments.text(0, "name"));
        if (config.values().containsKey(key)) {
            return Py.fromJava(config.get(key));
        }
        if (required) {
            throw new JinjaException("the model does not define the required config parameter '" + key + "'.");
        }
        return arguments.optional(1, "default", None.NONE);
    }
}
