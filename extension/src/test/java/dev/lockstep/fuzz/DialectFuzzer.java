package dev.lockstep.fuzz;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.sql.Token;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A Jazzer target: the first byte picks a dialect and the rest is SQL. Only Lockstep's own errors may come out. */
public final class DialectFuzzer {
    private static final List<String> WAREHOUSES =
            List.of("duckdb", "postgres", "redshift", "snowflake", "bigquery", "databricks", "spark", "sqlserver");

    private DialectFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Dialect dialect = Dialect.of(WAREHOUSES.get(Math.floorMod(input[0], WAREHOUSES.size())));
        String sql = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
        if (!dialect.tokens(sql).stream()
                .map(Token::text)
                .collect(Collectors.joining())
                .equals(sql)) {
            throw new AssertionError("The lexer lost text");
        }
        ownErrorsOnly(() -> dialect.duckDbType(sql));
        // A rule may repeat a name, and only a string's line breaks can be escaped.
        boolean brokenName = dialect.tokens(sql).stream().anyMatch(token -> token.isName() && token.lineBreaks() > 0);
        ownErrorsOnly(() -> {
            if (lineBreaks(dialect.translate(sql, Set.of("udf")).text()) > lineBreaks(sql) && !brokenName) {
                throw new AssertionError("The translation has more lines than the source");
            }
        });
    }

    private static long lineBreaks(String text) {
        return text.chars().filter(c -> c == '\n').count();
    }

    private static void ownErrorsOnly(Runnable work) {
        try {
            work.run();
        } catch (LockstepException refusal) {
            // A refusal is a right answer to any input.
        }
    }
}
