package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.SqlStatement;
import dev.lockstep.internal.sql.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The DuckDB macros that a scenario supplies for functions of the warehouse. */
final class UserFunctions {
    private static final Place PLACE = Place.of("functions");
    private static final Pattern OPENING = Pattern.compile(
            "(?is)create\\s+(?:or\\s+replace\\s+)?(?:temp(?:orary)?\\s+)?(?:macro|function)\\s+([^(]+?)\\s*(\\(.*)");

    private UserFunctions() {}

    /** Creates them in the database, where they outlive each node's connection, and gives their names. */
    static Set<String> define(Workspace workspace, List<String> scripts) {
        Set<String> defined = new HashSet<>();
        for (SqlStatement statement : scripts.stream()
                .flatMap(script -> SqlStatement.split(script).stream())
                .toList()) {
            Matcher macro = OPENING.matcher(statement.sql());
            if (!macro.matches()) {
                throw PLACE.error("expected `create macro name(...) as ...`, but found: " + statement.sql());
            }
            List<String> path = SqlLexer.tokens(macro.group(1)).stream()
                    .filter(Token::isName)
                    .map(Token::name)
                    .toList();
            if (path.isEmpty() || path.size() > 3) {
                throw PLACE.error("'" + macro.group(1) + "' is not the name of a function.");
            }
            String name = path.get(path.size() - 1);
            Relation home = Relation.of(
                    workspace.warehouse(),
                    path.size() > 2 ? path.get(0) : null,
                    path.size() > 1 ? path.get(path.size() - 2) : "main",
                    name);
            workspace.createSchema(home);
            try {
                workspace.runOwn("create or replace macro " + workspace.physical(home) + macro.group(2));
            } catch (SqlError e) {
                throw PLACE.error(name + ": " + e.reason());
            }
            defined.add(Names.lower(name));
            defined.add(Names.lower(String.join(".", path)));
        }
        return Set.copyOf(defined);
    }
}
