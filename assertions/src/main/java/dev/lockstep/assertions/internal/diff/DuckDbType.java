package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A DuckDB type, read from its spelling.
 *
 * @param name such as {@code DECIMAL}; lists and arrays are {@code LIST}
 * @param arguments what stands between its parentheses, or a list's element type
 */
record DuckDbType(String name, List<String> arguments) {
    private static final Set<String> INTEGERS = Set.of(
            "TINYINT",
            "SMALLINT",
            "INTEGER",
            "BIGINT",
            "HUGEINT",
            "UTINYINT",
            "USMALLINT",
            "UINTEGER",
            "UBIGINT",
            "UHUGEINT",
            "BIGNUM");

    static DuckDbType of(String spelling) {
        if (spelling.endsWith("]")) {
            return new DuckDbType("LIST", List.of(spelling.substring(0, spelling.lastIndexOf('['))));
        }
        int open = spelling.indexOf('(');
        if (open < 0 || !spelling.endsWith(")")) {
            return new DuckDbType(spelling, List.of());
        }
        return new DuckDbType(
                spelling.substring(0, open), split(spelling.substring(open + 1, spelling.length() - 1), ','));
    }

    boolean isFloat() {
        return name.equals("FLOAT") || name.equals("DOUBLE");
    }

    boolean isNumber() {
        return isFloat() || INTEGERS.contains(name) || name.equals("DECIMAL");
    }

    boolean isWhole() {
        return isNumber() && !isFloat() && scale() == 0;
    }

    int scale() {
        return name.equals("DECIMAL") ? Integer.parseInt(arguments.get(1)) : 0;
    }

    boolean isInstant() {
        return name.equals("DATE") || name.startsWith("TIMESTAMP");
    }

    boolean isZoned() {
        return name.endsWith("WITH TIME ZONE") || name.startsWith("TIMESTAMPTZ");
    }

    /** The types of a struct's or a union's members, by lower-case name; an unnamed one goes by its position. */
    Map<String, Member> members() {
        Map<String, Member> members = new TreeMap<>();
        for (String argument : arguments) {
            List<String> words = split(argument, ' ');
            String first = words.get(0);
            int position = members.size() + 1;
            if (words.size() == 1 || words.get(1).equals("WITH")) {
                members.put("#" + position, new Member(Integer.toString(position), argument));
            } else {
                String member = first.startsWith("\"")
                        ? first.substring(1, first.length() - 1).replace("\"\"", "\"")
                        : first;
                members.put(
                        Names.lower(member), new Member(Sql.literal(member), argument.substring(first.length() + 1)));
            }
        }
        return members;
    }

    /** @param selector SQL for the member's name or position */
    record Member(String selector, String type) {}

    /** Splits at each separator that is outside quotes and parentheses. */
    private static List<String> split(String text, char separator) {
        List<String> pieces = new ArrayList<>();
        int depth = 0;
        int start = 0;
        char quote = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(' || c == ')') {
                depth += c == '(' ? 1 : -1;
            } else if (c == separator && depth == 0) {
                pieces.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        pieces.add(text.substring(start).strip());
        return pieces;
    }
}
