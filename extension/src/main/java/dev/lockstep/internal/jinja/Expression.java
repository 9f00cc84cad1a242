package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed expression. */
interface Expression {
    Object evaluate(Interpreter interpreter);

    static List<Object> evaluateAll(List<Expression> expressions, Interpreter interpreter) {
        List<Object> values = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            values.add(expression.evaluate(interpreter));
        }
        return values;
    }

    record Constant(Object value) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return value;
        }
    }

    record Name(String name) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return interpreter.lookup(name);
        }
    }

    record Sequence(List<Expression> items, boolean isTuple) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            List<Object> values = Limits.spendOn(evaluateAll(items, interpreter));
            return isTuple ? new Tuple(values) : values;
        }
    }

    record Dict(List<Expression> keysAndValues) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            Limits.spend((long) Limits.ITERATION_WORK * keysAndValues.size());
            Map<Object, Object> dict = new LinkedHashMap<>();
            for (int i = 0; i < keysAndValues.size(); i += 2) {
                Dicts.put(
                        dict,
                        keysAndValues.get(i).evaluate(interpreter),
                        keysAndValues.get(i + 1).evaluate(interpreter));
            }
            return dict;
        }
    }

    record Conditional(
            Expression condition, Expression then, @Nullable Expression otherwise) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            if (Py.truthy(condition.evaluate(interpreter))) {
                return then.evaluate(interpreter);
            }
            return otherwise == null
                    ? new Undefined("the inline if was false and has no else.")
                    : otherwise.evaluate(interpreter);
        }
    }

    /** Gives the left value if its truth is the one that decides: true for or, false for and. */
    record Logical(Expression left, boolean deciding, Expression right) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            Object value = left.evaluate(interpreter);
            return Py.truthy(value) == deciding ? value : right.evaluate(interpreter);
        }
    }

    record Unary(String operator, Expression operand) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            Object value = operand.evaluate(interpreter);
            return switch (operator) {
                case "not" -> !Py.truthy(value);
                case "-" -> Arithmetic.negate(value);
                default -> Arithmetic.negate(Arithmetic.negate(value));
            };
        }
    }

    record Binary(Expression first, List<String> operators, List<Expression> operands) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            Object value = first.evaluate(interpreter);
            for (int i = 0; i < operators.size(); i++) {
                value = Operators.apply(value, operators.get(i), operands.get(i).evaluate(interpreter));
            }
            return value;
        }
    }

    record Compare(List<Expression> operands, List<String> operators) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            Object left = operands.get(0).evaluate(interpreter);
            for (int i = 0; i < operators.size(); i++) {
                Object right = operands.get(i + 1).evaluate(interpreter);
                if (!Comparison.holds(left, operators.get(i), right)) {
                    return false;
                }
                left = right;
            }
            return true;
        }
    }

    record Attribute(Expression owner, String name) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return Access.dot(owner.evaluate(interpreter), name, interpreter.forgives());
        }
    }

    record Item(Expression owner, Expression key) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return Access.subscript(owner.evaluate(interpreter), key.evaluate(interpreter), interpreter.forgives());
        }
    }

    record Slice(Expression owner, Expression start, Expression stop, Expression step) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return Access.slice(
                    owner.evaluate(interpreter),
                    start.evaluate(interpreter),
                    stop.evaluate(interpreter),
                    step.evaluate(interpreter));
        }
    }

    record Invoke(Expression callee, ArgumentList arguments, Place place) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return evaluate(interpreter, null);
        }

        Object evaluate(Interpreter interpreter, @Nullable JinjaFunction caller) {
            try {
                return Access.call(callee.evaluate(interpreter), arguments.evaluate(interpreter, caller));
            } catch (JinjaException e) {
                throw e.at(place);
            }
        }
    }

    record Filter(String name, ArgumentList arguments) {
        Object apply(Object value, Interpreter interpreter) {
            Object result = Filters.apply(name, value, arguments.evaluate(interpreter, null));
            if (result instanceof Undefined undefined && interpreter.forgives()) {
                return undefined.forgiving();
            }
            return interpreter.isNative() && name.startsWith("as_")
                    ? Marks.put(Py.str(result), Marks.Mark.valueOf(name.toUpperCase(Locale.ROOT)))
                    : result;
        }
    }

    record Filtered(Expression subject, Filter filter) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return filter.apply(subject.evaluate(interpreter), interpreter);
        }
    }

    record Tested(Expression subject, String test, ArgumentList arguments) implements Expression {
        @Override
        public Object evaluate(Interpreter interpreter) {
            return Predicates.holds(test, subject.evaluate(interpreter), arguments.evaluate(interpreter, null));
        }
    }
}
