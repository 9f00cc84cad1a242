package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Names;
import java.util.Set;

/** Jinja's tests: what follows {@code is}. */
final class Predicates {
    private static final Methods<Object> TABLE = new Methods<>("""
            defined() undefined() none() boolean() true() false() integer() float() number() string() mapping()
            iterable() sequence() callable[] escaped() lower() upper() odd() even() divisibleby(num) sameas(other)
            in(seq) filter() test() ==[b] eq[b] equalto[b] !=[b] ne[b] >[b] gt[b] greaterthan[b] >=[b] ge[b]
            <[b] lt[b] lessthan[b] <=[b] le[b]
            """, Predicates::test);

    private Predicates() {}

    static boolean exists(String name) {
        return TABLE.has(name);
    }

    static JinjaException unknown(String name) {
        return new JinjaException("there is no test '" + name + "'." + Names.hint(name, TABLE.names()));
    }

    static boolean holds(String name, Object value, Arguments arguments) {
        if (!exists(name)) {
            throw unknown(name);
        }
        return (Boolean) TABLE.call(value, name, arguments);
    }

    private static Object test(Object value, Call call) {
        return switch (call.name()) {
            case "defined" -> !(value instanceof Undefined);
            case "undefined" -> value instanceof Undefined;
            case "none" -> value == None.NONE;
            case "boolean" -> value instanceof Boolean;
            case "true" -> value instanceof Boolean truth && truth;
            case "false" -> value instanceof Boolean truth && !truth;
            case "integer" -> Numbers.isInteger(value) && !(value instanceof Boolean);
            case "float" -> value instanceof Double;
            case "number" -> Numbers.isNumber(value);
            case "string" -> value instanceof String;
            case "mapping" -> Dicts.isMapping(value);
            case "iterable" -> Iteration.isIterable(value) || Dicts.isMapping(value);
            case "sequence" -> Iteration.isSized(value) && !(value instanceof Set) && !(value instanceof DictView);
            case "callable" -> value instanceof JinjaFunction || value instanceof Undefined;
            case "escaped" -> Marks.isMarkup(value);
            case "lower", "upper" ->
                StringMethods.isOneCase(
                        Limits.spendOn(Py.str(value)), call.name().equals("upper"));
            case "odd" -> Comparison.equal(Operators.apply(value, "%", 2L), 1L);
            case "even" -> Comparison.equal(Operators.apply(value, "%", 2L), 0L);
            case "divisibleby" -> Comparison.equal(Operators.apply(value, "%", call.get(0)), 0L);
            case "sameas" -> isSame(value, call.get(0));
            case "filter" -> value instanceof String name && Filters.exists(name);
            case "test" -> value instanceof String name && exists(name);
            default -> Comparison.holds(value, operator(call.name()), call.get(0));
        };
    }

    private static boolean isSame(Object a, Object b) {
        return a == b || ((a instanceof Boolean || a instanceof Long || a instanceof String) && a.equals(b));
    }

    private static String operator(String test) {
        return switch (test) {
            case "eq", "equalto" -> "==";
            case "ne" -> "!=";
            case "gt", "greaterthan" -> ">";
            case "ge" -> ">=";
            case "lt", "lessthan" -> "<";
            case "le" -> "<=";
            default -> test;
        };
    }
}
