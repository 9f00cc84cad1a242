package dev.lockstep.internal.dialect;

import dev.lockstep.internal.sql.Lexical;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the value of a string literal. */
final class Literals {
    private static final Pattern CODE_POINT =
            Pattern.compile("[0-3][0-7]{2}|x\\p{XDigit}{2}|u\\p{XDigit}{4}|U000\\p{XDigit}{5}");

    private Literals() {}

    /** Empty if the literal is not closed. */
    static Optional<String> value(String literal, Set<Lexical> rules) {
        char prefix = Character.toLowerCase(literal.charAt(0));
        String quoted = Character.isLetter(prefix) ? literal.substring(1) : literal;
        String quote = quoted.substring(0, 1);
        if (prefix == '$') {
            quote = literal.substring(0, literal.indexOf('$', 1) + 1);
        } else if (rules.contains(Lexical.TRIPLE_QUOTES) && quoted.startsWith(quote.repeat(3))) {
            quote = quote.repeat(3);
        }
        if (quoted.length() < 2 * quote.length() || !quoted.endsWith(quote)) {
            return Optional.empty();
        }
        String body = quoted.substring(quote.length(), quoted.length() - quote.length());
        if (prefix == '$' || prefix == 'r') {
            return Optional.of(body);
        }
        boolean backslashes = prefix == 'e' || rules.contains(Lexical.BACKSLASH_ESCAPES);
        return Optional.of(backslashes ? unescape(body, quote, rules) : body.replace(quote + quote, quote));
    }

    private static String unescape(String body, String quote, Set<Lexical> rules) {
        StringBuilder value = new StringBuilder();
        int at = 0;
        while (at < body.length()) {
            char c = body.charAt(at++);
            if (c != '\\' || at == body.length()) {
                value.append(c);
                at += quote.equals(String.valueOf(c)) ? 1 : 0;
                continue;
            }
            Matcher code = CODE_POINT.matcher(body).region(at, body.length());
            boolean hive = rules.contains(Lexical.HIVE_ESCAPES);
            if (code.lookingAt() && !(hive && body.charAt(at) == 'x')) {
                boolean octal = Character.isDigit(body.charAt(at));
                value.appendCodePoint(Integer.parseInt(code.group().substring(octal ? 0 : 1), octal ? 8 : 16));
                at = code.end();
            } else {
                value.append(escaped(body.charAt(at++), hive));
            }
        }
        return value.toString();
    }

    private static String escaped(char c, boolean hive) {
        return switch (c) {
            case 'n' -> "\n";
            case 't' -> "\t";
            case 'r' -> "\r";
            case 'b' -> "\b";
            case '0' -> "\0";
            case 'f' -> hive ? "f" : "\f";
            case '%', '_' -> hive ? "\\" + c : String.valueOf(c);
            default -> String.valueOf(c);
        };
    }
}
