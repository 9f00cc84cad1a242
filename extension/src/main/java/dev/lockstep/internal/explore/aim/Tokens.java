package dev.lockstep.internal.explore.aim;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.sql.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** SQL without its blanks, read around a position. Beyond either end there are only semicolons. */
final class Tokens {
    private static final Token END = new Token(Token.Kind.SYMBOL, ";", 0);
    private static final Set<String> BOUNDARIES = Set.of(
            ",", ";", "select", "from", "where", "and", "or", "on", "having", "qualify", "when", "then", "else", "case",
            "by", "join", "set", "union", "group", "order", "as", "left", "inner", "limit", "rows", "range");
    private static final Set<String> COMPARISONS =
            Set.of("=", "==", "<>", "!=", "<", ">", "<=", ">=", "like", "ilike", "between");

    private final List<Token> tokens;

    /** What stands inside {@code over (...)} orders rows, and is no part of the value: a rank of 1 is no key of 1. */
    private final BitSet windows = new BitSet();

    Tokens(List<Token> all) {
        this.tokens = all.stream().filter(token -> !token.isBlank()).toList();
        int depth = 0;
        for (int at = 0; at < tokens.size(); at++) {
            depth -= depth > 0 && is(at, ")") ? 1 : 0;
            windows.set(at, depth > 0);
            depth += is(at, "(") && (depth > 0 || is(at - 1, "over")) ? 1 : 0;
        }
    }

    int size() {
        return tokens.size();
    }

    Token at(int position) {
        return position < 0 || position >= tokens.size() ? END : tokens.get(position);
    }

    /** A keyword, name or symbol in lower case; empty for a literal. */
    String word(int position) {
        Token token = at(position);
        return token.kind() == Token.Kind.STRING || token.kind() == Token.Kind.NUMBER ? "" : Names.lower(token.name());
    }

    boolean is(int position, String... words) {
        return Arrays.stream(words).anyMatch(at(position)::is);
    }

    boolean isComparison(int position) {
        return COMPARISONS.contains(word(position));
    }

    boolean isLiteral(int position) {
        return at(position).kind() == Token.Kind.STRING
                || at(position).kind() == Token.Kind.NUMBER
                || is(position, "true", "false");
    }

    /** The value of a literal, without quotes. */
    String literal(int position) {
        String text = at(position).text();
        if (at(position).kind() != Token.Kind.STRING) {
            return Names.lower(text);
        }
        return text.replaceFirst("(?s)^\\w?(['\"])(.*)\\1$", "$2").replace("''", "'");
    }

    /** The columns in the operand that starts at this position and runs in the direction of {@code step}. */
    List<String> operand(int from, int step) {
        return names(from, step, BOUNDARIES);
    }

    /** The columns from this position on, until one of the words stands outside parentheses. */
    List<String> names(int from, int step, Set<String> until) {
        List<String> names = new ArrayList<>();
        int depth = 0;
        for (int at = from; !is(at, ";"); at += step) {
            depth += is(at, "(") ? step : is(at, ")") ? -step : 0;
            if (depth < 0 || (depth == 0 && until.contains(word(at)))) {
                break;
            }
            if (isColumn(at) && (!windows.get(at) || windows.get(from))) {
                names.add(word(at));
            }
        }
        return names;
    }

    /** Keywords that are not set apart here do no harm: they name no column of an input. */
    boolean isColumn(int position) {
        return at(position).isName()
                && !is(position + 1, "(", ".")
                && !is(position - 1, "::")
                && !BOUNDARIES.contains(word(position))
                && !is(position, "not", "is", "null", "in", "end", "true", "false", "distinct");
    }
}
