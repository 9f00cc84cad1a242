package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.tree.TagNode;
import dev.lockstep.assertions.internal.text.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block that can be called: a macro, a test, or the body of a {@code call} block. */
@SuppressWarnings("serial")
final class Definition extends Statement {
    /** dbt renames every macro so, which is why a model cannot call one that it defines itself. */
    static final String PREFIX = "dbt_macro__";

    record Parameter(String name, @Nullable Expression fallback) {}

    final String macroName;
    final List<Parameter> parameters;
    private final Expression.@Nullable Invoke call;
    private Set<String> bodyReads = Set.of();

    Definition(Place place, String keyword, String name, List<Parameter> parameters, Expression.@Nullable Invoke call) {
        super(place, keyword, true);
        this.macroName = name;
        this.parameters = parameters;
        this.call = call;
    }

    /** Told once, when the tree is built. */
    void bodyReads(Set<String> names) {
        bodyReads = new HashSet<>(names);
        parameters.forEach(parameter -> bodyReads.remove(parameter.name));
    }

    /** A macro takes {@code varargs}, {@code kwargs} or {@code caller} only if its body mentions them. */
    boolean takes(String special) {
        return bodyReads.contains(special);
    }

    @Override
    void execute(TagNode node, Interpreter interpreter) {
        if (call == null) {
            interpreter.getContext().put(PREFIX + macroName, interpreter.closure(node));
        } else {
            Object result = call.evaluate(interpreter, interpreter.closure(node));
            interpreter.output().value(Strings.require(result), place, false);
        }
    }
}
