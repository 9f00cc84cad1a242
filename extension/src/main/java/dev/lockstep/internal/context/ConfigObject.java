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
record ConfigObject(NodeContext context, @Nullable Props settled, Consumer<Props> setter)
        implements JinjaObject, JinjaFunction {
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
            Props given = dictionary ? Values.props(arguments.positional().get(0)) : Values.keywords(arguments);
            if (given.values().keySet().stream()
                            .map(Configs::canonical)
                            .distinct()
                            .count()
                    < given.values().size()) {
                throw new JinjaException("Invalid config: it has a hook both with a hyphen and with an underscore.");
            }
            setter.accept(given);
        }
        return "";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return name.equals("model") ? context.model() : method(name);
    }

    private @Nullable JinjaFunction method(String name) {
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
            case "persist_relation_docs", "persist_column_docs" ->
                Values.constant(settled != null
                        && settled.child("persist_docs")
                                .flag(name.contains("relation") ? "relation" : "columns", false));
            default -> null;
        };
    }

    private static Object read(Props config, Arguments arguments, boolean required) {
        String written = arguments.text(0, "name");
        String key = Configs.canonical(written);
        if (config.values().containsKey(key) && !(Configs.isHook(key) && key.equals(written))) {
            return Py.fromJava(config.get(key));
        }
        if (required) {
            throw new JinjaException("the model does not define the required config parameter '" + key + "'.");
        }
        return arguments.optional(1, "default", None.NONE);
    }
}
