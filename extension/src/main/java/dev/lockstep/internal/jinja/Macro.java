package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.tree.TagNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A definition with the scope that it sees. */
final class Macro implements JinjaFunction {
    private final TagNode node;
    private final Definition definition;
    private final Context outer;
    private final Globals globals;
    private final boolean forgives;

    Macro(TagNode node, Context outer, Globals globals, boolean forgives) {
        if (!(node.getTag() instanceof Definition defined)) {
            throw new JinjaException("{% " + node.getTag().getName() + " %} cannot be called.");
        }
        this.node = node;
        this.definition = defined;
        this.outer = outer;
        this.globals = globals;
        this.forgives = forgives;
    }

    @Override
    public Object call(Arguments arguments) {
        return Limits.within(() -> run(arguments));
    }

    private String run(Arguments arguments) {
        Interpreter interpreter = new Interpreter(outer, globals, forgives, new Output(), false);
        List<Definition.Parameter> missing = bind(arguments, interpreter.getContext());
        try {
            for (Definition.Parameter parameter : missing) {
                if (parameter.fallback() != null) {
                    interpreter
                            .getContext()
                            .put(parameter.name(), parameter.fallback().evaluate(interpreter));
                }
            }
            interpreter.run(node.getChildren());
        } catch (JinjaException e) {
            throw e.at(definition.place).leaving(definition.macroName);
        }
        return interpreter.output().text();
    }

    /** Puts the arguments in the scope, and gives the parameters that got none. */
    private List<Definition.Parameter> bind(Arguments arguments, Context scope) {
        List<Object> positional = arguments.positional();
        Map<String, Object> keywords = new LinkedHashMap<>(arguments.keywords());
        List<Definition.Parameter> missing = new ArrayList<>();
        int count = definition.parameters.size();
        for (int i = 0; i < count; i++) {
            Definition.Parameter parameter = definition.parameters.get(i);
            Object value = i < positional.size() ? positional.get(i) : keywords.remove(parameter.name());
            if (value == null) {
                missing.add(parameter);
                value = new Undefined(() -> "the parameter '" + parameter.name() + "' was not given.", forgives);
            }
            scope.put(parameter.name(), value);
        }
        if (definition.takes("caller")) {
            Object caller = keywords.remove("caller");
            scope.put("caller", caller == null ? new Undefined("there is no caller: use {% call %}.") : caller);
        }
        if (definition.takes("kwargs")) {
            scope.put("kwargs", keywords);
        } else if (!keywords.isEmpty()) {
            List<String> names = definition.parameters.stream()
                    .map(Definition.Parameter::name)
                    .toList();
            throw Methods.unexpectedKeyword(
                    "the macro " + definition.macroName,
                    keywords.keySet().iterator().next(),
                    names);
        }
        if (definition.takes("varargs")) {
            scope.put("varargs", new Tuple(arguments.after(count).positional()));
        } else if (positional.size() > count) {
            throw Methods.tooMany("the macro " + definition.macroName, count, positional.size());
        }
        return missing;
    }

    @Override
    public String toString() {
        return "<macro " + definition.macroName + ">";
    }
}
