package dev.lockstep.internal.sql;

import java.util.ArrayList;
import java.util.List;

/**
 * One statement of a script, from its first token to its last: without the semicolon, and without comments around it.
 *
 * @param line the line of the script, counted from 1, on which {@code sql} starts
 */
public record SqlStatement(String sql, int line) {
    /** The statements of a DuckDB script. Those that hold only blanks and comments are dropped. */
    public static List<SqlStatement> split(String script) {
        List<SqlStatement> statements = new ArrayList<>();
        int line = 1;
        int firstLine = 1;
        int start = -1;
        int end = 0;
        for (Token token : SqlLexer.tokens(script)) {
            if (token.is(";")) {
                if (start >= 0) {
                    statements.add(new SqlStatement(script.substring(start, end), firstLine));
                }
                start = -1;
            } else if (!token.isBlank()) {
                if (start < 0) {
                    start = token.offset();
                    firstLine = line;
                }
                end = token.offset() + token.text().length();
            }
            line += token.lineBreaks();
        }
        if (start >= 0) {
            statements.add(new SqlStatement(script.substring(start, end), firstLine));
        }
        return List.copyOf(statements);
    }
}
