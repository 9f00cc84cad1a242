package dev.lockstep.internal.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlLexerTest {
    @Test
    void findsWhereDuckDbTokensEnd() {
        assertThat(texts(SqlLexer.tokens("a.\"b\"\"c\"::int->>'it''s' e'\\'' $t$;$$$t$ /* /* */ */ 1.5e-3 .5 --x")))
                .containsExactly(
                        "a", ".", "\"b\"\"c\"", "::", "int", "->>", "'it''s'", "e'\\''", "$t$;$$$t$", "1.5e-3", ".5");
    }

    @Test
    void followsADialectsRules() {
        List<Token> tokens = SqlLexer.tokens(
                "[a]]b] @@rowcount #t N'x'", Set.of(Lexical.BRACKET_NAMES, Lexical.SIGILS, Lexical.NATIONAL_PREFIX));
        assertThat(texts(tokens)).containsExactly("[a]]b]", "@@rowcount", "#t", "N'x'");
        assertThat(tokens.get(0).name()).isEqualTo("a]b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'open", "\"", "/* /* */", "$a$ x", "e'\\", "1e", "$1", "\0"})
    void losesNothingOfBrokenText(String sql) {
        assertThat(String.join(
                        "", SqlLexer.tokens(sql).stream().map(Token::text).toList()))
                .isEqualTo(sql);
    }

    @Test
    void splitsAScriptAndKeepsLines() {
        assertThat(SqlStatement.split("-- a;\nselect ';\n';;\n\n select\n2 -- end\n; /* none */"))
                .containsExactly(new SqlStatement("select ';\n'", 2), new SqlStatement("select\n2", 5));
    }

    private static List<String> texts(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> !token.isBlank())
                .map(Token::text)
                .toList();
    }
}
