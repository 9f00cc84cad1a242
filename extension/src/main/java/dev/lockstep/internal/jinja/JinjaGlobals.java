package dev.lockstep.internal.jinja;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that Jinja itself gives every template. */
final class JinjaGlobals {
    private static final Methods<None> TABLE = new Methods<>(
            "range[start,stop,step] dict(*) namespace(*) cycler[*] joiner(sep) !lipsum", (none, call) -> apply(call));

    private JinjaGlobals() {}

    static @Nullable Object lookup(String name) {
        return name.equals("dict") ? new DictType() : TABLE.bound(None.NONE, name);
    }

    static Set<String> names() {
        return TABLE.names();
    }

    private static Object apply(Call call) {
        return switch (call.name()) {
            case "range" ->
                call.passed(1)
                        ? new Range(
                                Numbers.whole(call.get(0)), Numbers.whole(call.get(1)), Numbers.whole(call.get(2, 1L)))
                        : new Range(0, Numbers.whole(call.get(0)), 1);
            case "dict" -> Dicts.update(new LinkedHashMap<>(), call);
            case "namespace" -> new Namespace(Dicts.update(new LinkedHashMap<>(), call));
            case "cycler" -> new Cycler(call.arguments().positional());
            case "joiner" -> {
                int[] calls = {0};
                yield (JinjaFunction) arguments -> calls[0]++ == 0 ? "" : call.get(0, ", ");
            }
            default -> throw call.undeclared();
        };
    }

    private static final class DictType implements JinjaObject, JinjaFunction {
        @Override
        public Object call(Arguments arguments) {
            return TABLE.call(None.NONE, "dict", arguments);
        }

        @Override
        public @Nullable Object attribute(String name) {
            return name.equals("fromkeys") ? Dicts.METHODS.bound(Map.of(), name) : null;
        }

        @Override
        public String toString() {
            return "<class 'dict'>";
        }
    }

    /** The one kind of object whose attributes a template can set. */
    static final class Namespace implements JinjaObject {
        private final Map<Object, Object> attributes;
        private boolean printing;

        private Namespace(Map<Object, Object> attributes) {
            this.attributes = attributes;
        }

        void set(String name, Object value) {
            attributes.put(name, value);
        }

        @Override
        public @Nullable Object attribute(String name) {
            return attributes.get(name);
        }

        @Override
        public String typeName() {
            return "namespace";
        }

        @Override
        public String toString() {
            if (printing) {
                return "<Namespace {...}>";
            }
            printing = true;
            try {
                return "<Namespace " + Limits.within(() -> Py.repr(attributes)) + ">";
            } finally {
                printing = false;
            }
        }
    }

    private static final class Cycler implements JinjaObject {
        private static final Methods<Cycler> METHODS = new Methods<>("next() reset()", Cycler::method);

        private final List<Object> items;
        private int position;

        Cycler(List<Object> items) {
            if (items.isEmpty()) {
                throw new JinjaException("cycler() needs at least one value.");
            }
            this.items = items;
        }

        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "current" -> items.get(position);
                case "items" -> new Tuple(items);
                case "pos" -> (long) position;
                default -> METHODS.bound(this, name);
            };
        }

        private Object method(Call call) {
            boolean reset = call.name().equals("reset");
            Object result = reset ? None.NONE : items.get(position);
            position = reset ? 0 : (position + 1) % items.size();
            return result;
        }

        @Override
        public String toString() {
            return "<cycler>";
        }
    }
}
