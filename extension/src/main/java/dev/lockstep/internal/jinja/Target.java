package dev.lockstep.internal.jinja;

import java.util.List;

/** What {@code set}, {@code for} and {@code with} assign to. */
interface Target {
    void assign(Object value, Interpreter interpreter);

    record Variable(String name) implements Target {
        @Override
        public void assign(Object value, Interpreter interpreter) {
            interpreter.getContext().put(name, value);
        }
    }

    record Member(String owner, String name) implements Target {
        @Override
        public void assign(Object value, Interpreter interpreter) {
            if (!(interpreter.lookup(owner) instanceof JinjaGlobals.Namespace namespace)) {
                throw new JinjaException(
                        "cannot set " + owner + "." + name + ": '" + owner + "' is not a namespace().");
            }
            namespace.set(name, value);
        }
    }

    record Unpacking(List<Target> targets) implements Target {
        @Override
        public void assign(Object value, Interpreter interpreter) {
            List<Object> values = Py.list(value);
            if (values.size() != targets.size()) {
                throw new JinjaException(
                        "cannot unpack " + values.size() + " values into " + targets.size() + " names.");
            }
            for (int i = 0; i < values.size(); i++) {
                targets.get(i).assign(values.get(i), interpreter);
            }
        }
    }
}
