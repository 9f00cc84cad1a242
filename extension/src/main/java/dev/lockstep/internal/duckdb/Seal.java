package dev.lockstep.internal.duckdb;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.SqlStatement;
import dev.lockstep.internal.sql.Token;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** What keeps users' SQL inside its database: DuckDB's own locks, and a look at the text for what those do not cover. */
final class Seal {
    private static final String REACH =
            "a model under test cannot reach files, extensions or the network, or change how DuckDB is set up. ";

    /** The settings that change what SQL means. All others are locked. */
    private static final List<String> OPEN_SETTINGS = List.of(
            "Calendar",
            "TimeZone",
            "default_collation",
            "default_null_order",
            "default_order",
            "deprecated_using_key_syntax",
            "disable_timestamptz_casts",
            "disabled_optimizers",
            "ieee_floating_point_ops",
            "integer_division",
            "lambda_syntax",
            "max_expression_depth",
            "old_implicit_casting",
            "order_by_non_integer_literal",
            "pivot_limit",
            "preserve_identifier_case",
            "preserve_insertion_order",
            "scalar_subquery_error_on_multiple_rows");

    /** Functions that change settings in spite of the lock, or run SQL that cannot be looked at. */
    private static final List<String> UNLOCKED =
            List.of("enable_logging", "enable_profil", "json_execute_serialized_sql");

    private static final List<String> BEFORE_A_NAME = List.of("as", "with", "recursive", "into", "table", "view");

    private static final Pattern DENIED = Pattern.compile(
            "\\APermission Error|disabled by configuration|configuration has been locked|Persistent secrets are disabled"
                    + "|\\A(Missing Extension|Extension Autoloading) Error|but it exists in the \\w+ extension");

    private Seal() {}

    /** From here on the database reaches no file, and nothing can undo that. */
    static void apply(Statement statement) throws SQLException {
        StringJoiner open = new StringJoiner(", ", "[", "]");
        // DuckDB rejects a name that its version lacks.
        try (ResultSet known = statement.executeQuery("select name from duckdb_settings()")) {
            while (known.next()) {
                if (OPEN_SETTINGS.contains(known.getString(1))) {
                    open.add(Sql.literal(known.getString(1)));
                }
            }
        }
        // The proxy and the folder of secrets would tell of the real environment.
        statement.execute("set http_proxy = ''; set secret_directory = 'none'; set allow_persistent_secrets = false;"
                + " set enable_external_access = false; set allowed_configs = " + open
                + "; set lock_configuration = true");
    }

    /** Refuses text that is more than one statement, or that calls what the locks do not stop. */
    static void check(String sql) {
        if (sql.contains(";") && SqlStatement.split(sql).size() > 1) {
            throw new Refusal("a column type, a row filter or a name cannot hold a second statement: "
                    + SqlStatement.split(sql).get(1).sql().lines().findFirst().orElse(""));
        }
        String lower = Names.lower(sql);
        if (lower.contains("query") || UNLOCKED.stream().anyMatch(lower::contains)) {
            checkCalls(SqlLexer.tokens(sql).stream()
                    .filter(token -> !token.isBlank())
                    .toList());
        }
    }

    private static void checkCalls(List<Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            boolean call = i + 2 < tokens.size() && tokens.get(i + 1).is("(");
            if (!tokens.get(i).isName() || !(call || tokens.get(i - 1).is("pragma"))) {
                continue;
            }
            String function = Names.lower(tokens.get(i).name());
            if (UNLOCKED.stream().anyMatch(function::startsWith)) {
                throw new Refusal(REACH + "It calls " + function + "().");
            }
            if (call && function.equals("query") && BEFORE_A_NAME.stream().noneMatch(tokens.get(i - 1)::is)) {
                String argument = tokens.get(i + 2).text();
                if (!argument.matches("(?s)'.*'")
                        || i + 3 == tokens.size()
                        || !tokens.get(i + 3).is(")")) {
                    throw new Refusal("query() is supported only with one plain string, which can be checked.");
                }
                check(argument.substring(1, argument.length() - 1).replace("''", "'"));
            }
        }
    }

    /** The refusal that a DuckDB error stands for, if the seal caused it. */
    static Optional<Refusal> refusalOf(String reason) {
        return DENIED.matcher(reason).find()
                ? Optional.of(new Refusal(REACH + reason.lines().findFirst().orElse("")))
                : Optional.empty();
    }
}
