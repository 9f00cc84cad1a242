package dev.lockstep.internal.jinja;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The binary operators, over every type of value. */
final class Operators {
    private Operators() {}

    static Object apply(Object left, String operator, Object right) {
        if (operator.equals("~")) {
            return concat(Py.str(left), Py.str(right));
        }
        if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
            return Arithmetic.apply(left, operator, right);
        }
        Object result =
                switch (operator) {
                    case "+" -> add(left, right);
                    case "-" -> subtract(left, right);
                    case "*" -> Numbers.isInteger(left) ? repeat(right, left) : repeat(left, right);
                    case "%" -> left instanceof String format ? PercentFormat.apply(format, right) : null;
                    default -> null;
                };
        result = result == null ? Dates.apply(left, operator, right) : result;
        if (result == null) {
            throw unsupported(left, operator, right);
        }
        return result;
    }

    static JinjaException unsupported(Object left, String operator, Object right) {
        Undefined.reject(left);
        Undefined.reject(right);
        boolean joinsText = operator.equals("+") && (left instanceof String || right instanceof String);
        return new JinjaException("cannot apply " + operator + " to " + Repr.described(left) + " and "
                + Repr.described(right) + "." + (joinsText ? " Use ~ to join them as text." : ""));
    }

    private static String concat(String left, String right) {
        Limits.spend(Limits.text((long) left.length() + right.length()));
        return left.concat(right);
    }

    private static @Nullable Object add(Object left, Object right) {
        if (left instanceof String a && right instanceof String b) {
            return Marks.isMarkup(a) || Marks.isMarkup(b)
                    ? Marks.put(concat(WebFilters.escape(a), WebFilters.escape(b)), Marks.Mark.MARKUP)
                    : concat(a, b);
        }
        boolean tuples = left instanceof Tuple && right instanceof Tuple;
        if (tuples || (Iteration.isList(left) && Iteration.isList(right))) {
            List<Object> sum = Py.list(left);
            sum.addAll(Py.list(right));
            Limits.list(sum.size());
            return tuples ? new Tuple(sum) : sum;
        }
        return null;
    }

    private static @Nullable Object subtract(Object left, Object right) {
        boolean view = left instanceof DictView || right instanceof DictView;
        boolean sets =
                view ? Sets.isSetLike(left) || Sets.isSetLike(right) : left instanceof Set && right instanceof Set;
        return sets ? Sets.filtered(left, right, false) : null;
    }

    private static @Nullable Object repeat(Object sequence, Object times) {
        if (!Numbers.isInteger(times)) {
            return null;
        }
        int count = Math.max(0, Numbers.index(times));
        if (sequence instanceof String text) {
            return Strings.repeat(text, count);
        }
        if (!(sequence instanceof List<?> list) || sequence instanceof Range) {
            return null;
        }
        int size = Limits.list((long) list.size() * count);
        List<Object> repeated = new ArrayList<>(size);
        while (repeated.size() < size) {
            repeated.addAll(list);
        }
        return Limits.spendOn(sequence instanceof Tuple ? new Tuple(repeated) : repeated);
    }
}
