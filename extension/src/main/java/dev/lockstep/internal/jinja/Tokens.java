package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tokens of one tag, and a position in them. */
final class Tokens {
    enum Kind {
        NAME,
        LITERAL,
        OPERATOR,
        END
    }

    record Token(Kind kind, String text, @Nullable Object value, Place place) {}

    private final List<Token> tokens;
    private int at;

    Tokens(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return tokens.get(at);
    }

    Token next() {
        Token token = peek();
        at = Math.min(at + 1, tokens.size() - 1);
        return token;
    }

    boolean at(String text) {
        return peek().text.equals(text);
    }

    boolean atName() {
        return peek().kind == Kind.NAME;
    }

    boolean atEnd() {
        return peek().kind == Kind.END;
    }

    boolean followedBy(String text) {
        return !atEnd() && tokens.get(at + 1).text.equals(text);
    }

    boolean skip(String text) {
        boolean found = at(text);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String text) {
        if (!skip(text)) {
            throw unexpected("'" + text + "'");
        }
    }

    String name() {
        if (!atName()) {
            throw unexpected("a name");
        }
        return next().text;
    }

    /** Takes a number, or a run of texts as one; null if neither is next. */
    @Nullable
    Object literal() {
        Object literal = peek().value == null ? null : next().value;
        while (literal instanceof String text && peek().value instanceof String more) {
            literal = Limits.spendOn(text + more);
            next();
        }
        return literal;
    }

    void expectEnd() {
        if (!atEnd()) {
            throw unexpected("the end of the tag");
        }
    }

    JinjaException unexpected(String expected) {
        return error(
                "expected " + expected + " but found " + (atEnd() ? "the end of the tag" : Py.repr(peek().text)) + ".");
    }

    JinjaException error(String reason) {
        return new JinjaException(reason).at(peek().place);
    }
}
