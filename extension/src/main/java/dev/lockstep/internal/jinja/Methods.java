package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A table of built-in functions: the only way from a template to Java code. It is declared as signatures separated by
 * spaces: {@code split(sep,maxsplit)}; {@code get[key,default]} where Python allows no keywords; a last parameter
 * {@code *} where the function checks the rest itself; and {@code !encode} for what Python has and we refuse.
 */
final class Methods<T> {
    private record Signature(List<String> parameters, boolean keywords, boolean open, boolean refused) {}

    private final Map<String, Signature> signatures = new HashMap<>();
    private final BiFunction<T, Call, Object> body;

    Methods(String declarations, BiFunction<T, Call, Object> body) {
        this.body = body;
        for (String declaration : Strings.words(declarations, -1)) {
            if (declaration.startsWith("!") && declaration.indexOf('[') < 0) {
                signatures.put(declaration.substring(1), new Signature(List.of(), false, false, true));
                continue;
            }
            boolean keywords = declaration.endsWith(")");
            int bracket = declaration.indexOf(keywords ? '(' : '[');
            String listed = declaration.substring(bracket + 1, declaration.length() - 1);
            List<String> parameters = Strings.words(listed.replace(',', ' ').replace('*', ' '), -1);
            signatures.put(
                    declaration.substring(0, bracket),
                    new Signature(parameters, keywords, listed.endsWith("*"), false));
        }
    }

    boolean has(String name) {
        return signatures.containsKey(name);
    }

    Set<String> names() {
        return signatures.keySet();
    }

    /** The named function with its receiver; null if there is none. */
    @Nullable
    JinjaFunction bound(T self, String name) {
        if (!has(name)) {
            return null;
        }
        signature(name);
        return new Bound<>(this, self, name);
    }

    Object call(T self, String name, Arguments arguments) {
        Signature signature = signature(name);
        if (!signature.open && arguments.positional().size() > signature.parameters.size()) {
            throw tooMany(
                    name + "()",
                    signature.parameters.size(),
                    arguments.positional().size());
        }
        if (!signature.keywords && !arguments.keywords().isEmpty()) {
            throw new JinjaException(name + "() takes no named arguments.");
        }
        Call call = new Call(name, signature.parameters, arguments);
        if (!signature.open) {
            call.allowKeywords(signature.parameters);
        }
        return body.apply(self, call);
    }

    private Signature signature(String name) {
        Signature signature = Objects.requireNonNull(signatures.get(name));
        if (signature.refused) {
            throw JinjaException.refused("'" + name + "'");
        }
        return signature;
    }

    static JinjaException tooMany(String function, int most, int given) {
        return new JinjaException(function + " takes at most " + most + (most == 1 ? " argument" : " arguments")
                + " but got " + given + ".");
    }

    static JinjaException unexpectedKeyword(String function, String keyword, List<String> parameters) {
        return new JinjaException(
                parameters.contains(keyword)
                        ? function + " got the argument '" + keyword + "' twice."
                        : function + " has no parameter '" + keyword + "'." + Names.hint(keyword, parameters));
    }

    private record Bound<T>(Methods<T> table, T self, String name) implements JinjaFunction {
        @Override
        public Object call(Arguments arguments) {
            return table.call(self, name, arguments);
        }

        @Override
        public String toString() {
            return "<built-in function " + name + ">";
        }
    }
}
