package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A query that reads what a statement reads, on the same lines. DuckDB gives a parse tree for queries only.
 *
 * @param creates the table that the statement makes; empty if none
 */
record AsQuery(String sql, List<String> creates) {
    static AsQuery of(String statement) {
        List<Token> tokens = SqlLexer.tokens(statement);
        List<Token> outer = outermost(tokens);
        String verb = outer.isEmpty() ? "" : Names.lower(outer.get(0).text());
        int end = statement.length();
        return switch (verb) {
            case "create" -> {
                int as = find(outer, end, "as");
                int name = find(outer, end, "table", "view");
                List<String> creates = outer.stream()
                        .filter(token -> token.offset() > name && token.offset() < as && token.isName())
                        .map(token -> Names.lower(token.name()))
                        .filter(word -> !word.matches("if|not|exists"))
                        .toList();
                yield new AsQuery(from(statement, Math.min(end, as + "as".length())), creates);
            }
            case "insert" -> reading(from(statement, queryStart(tokens, end)));
            case "delete" -> reading(respelt(statement, outer, Map.of("delete", "select 1", "using", ",")));
            case "update" -> {
                int set = find(outer, end, "set");
                int rest = find(outer, end, "from", "where");
                String target = statement.substring(outer.get(0).offset() + verb.length(), set);
                yield reading(
                        set > rest || set == end
                                ? ""
                                : "select " + from(statement.substring(0, rest), set + "set".length()) + " from "
                                        + target.replace('\n', ' ')
                                        + statement.substring(rest).replaceFirst("(?i)^from", ","));
            }
            case "merge" ->
                reading(respelt(
                        statement.substring(0, find(outer, end, "when")),
                        outer,
                        Map.of("merge", "select 1", "into", "from", "using", "join")));
            case "set" -> reading("select " + from(statement, Math.min(end, find(outer, end, "=") + 1)));
            default -> reading(statement);
        };
    }

    private static AsQuery reading(String sql) {
        return new AsQuery(sql, List.of());
    }

    /** The tokens that are in no brackets. */
    private static List<Token> outermost(List<Token> tokens) {
        List<Token> outer = new ArrayList<>();
        int depth = 0;
        for (Token token : tokens) {
            depth += token.is("(") ? 1 : 0;
            if (depth == 0 && !token.isBlank()) {
                outer.add(token);
            }
            depth -= token.is(")") ? 1 : 0;
        }
        return outer;
    }

    private static int queryStart(List<Token> tokens, int otherwise) {
        List<Token> words = tokens.stream().filter(token -> !token.isBlank()).toList();
        int first = find(words, otherwise, "select", "with", "from");
        for (int i = words.size() - 1; i > 0; i--) {
            if (words.get(i).offset() == first && words.get(i - 1).is("(")) {
                first = words.get(i - 1).offset();
            }
        }
        return first;
    }

    private static int find(List<Token> tokens, int otherwise, String... words) {
        return tokens.stream()
                .filter(token -> Arrays.stream(words).anyMatch(token::is))
                .map(Token::offset)
                .findFirst()
                .orElse(otherwise);
    }

    /** The text from an offset on, after the line breaks of what came before. */
    private static String from(String text, int offset) {
        return text.substring(0, offset).replaceAll("[^\n]", "") + text.substring(offset);
    }

    private static String respelt(String text, List<Token> outer, Map<String, String> words) {
        StringBuilder respelt = new StringBuilder(text);
        words.entrySet().stream()
                .map(word -> Map.entry(find(outer, text.length(), word.getKey()), word))
                .filter(found -> found.getKey() < text.length())
                .sorted(Comparator.comparing(found -> -found.getKey()))
                .forEach(found -> respelt.replace(
                        found.getKey(),
                        found.getKey() + found.getValue().getKey().length(),
                        found.getValue().getValue()));
        return respelt.toString();
    }
}
