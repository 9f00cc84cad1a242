package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Target;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps all of a project's databases in one DuckDB catalog, because a transaction can write to only one. A schema of
 * another database than the target's becomes the schema {@code "database.schema"}.
 */
final class DatabaseNames {
    private static final Set<String> RESERVED = Set.of("memory", "system", "temp", "main");

    private final Target target;
    private final String catalog;
    private final Map<List<String>, String> moved = new HashMap<>();

    DatabaseNames(Target target) {
        this.target = target;
        this.catalog = RESERVED.contains(Names.lower(target.database())) ? target.database() + "_" : target.database();
    }

    String catalog() {
        return catalog;
    }

    /** The DuckDB schema that stands for the relation's. From now on SQL that names it is rewritten. */
    String schemaOf(Relation relation) {
        String named = target.warehouse().namesDatabase() ? relation.database() : null;
        String database = bare(Objects.requireNonNullElse(named, target.database()));
        String schema = bare(Objects.requireNonNullElse(relation.schema(), target.schema()));
        int dot = schema.indexOf('.');
        if (dot > 0 && !target.warehouse().namesDatabase()) {
            // Spark projects reach another catalog by writing it into the schema.
            database = schema.substring(0, dot);
            schema = schema.substring(dot + 1);
        }
        String physical = database.equalsIgnoreCase(bare(target.database())) ? schema : database + "." + schema;
        if (!database.equalsIgnoreCase(catalog)) {
            moved.put(List.of(Names.lower(database), Names.lower(schema)), physical);
        }
        return physical;
    }

    /** The relation's name in DuckDB. One with no schema is temporary. */
    String physical(Relation relation) {
        String table = Sql.name(tableOf(relation));
        return relation.schema() == null ? table : qualified(schemaOf(relation)) + "." + table;
    }

    String tableOf(Relation relation) {
        return bare(String.valueOf(relation.identifier()));
    }

    String qualified(String schema) {
        return Sql.name(catalog) + "." + Sql.name(schema);
    }

    String rewrite(String statement) {
        String sql = new InformationSchema(target).rewrite(statement);
        if (moved.isEmpty()) {
            return sql;
        }
        List<Token> tokens = SqlLexer.tokens(sql);
        StringBuilder rewritten = new StringBuilder(sql.length());
        int next = 0;
        while (next < tokens.size()) {
            String schema = startsThreePartName(tokens, next)
                    ? moved.get(List.of(
                            Names.lower(tokens.get(next).name()),
                            Names.lower(tokens.get(next + 2).name())))
                    : null;
            rewritten.append(schema == null ? tokens.get(next).text() : qualified(schema));
            next += schema == null ? 1 : 3;
        }
        return rewritten.toString();
    }

    private static boolean startsThreePartName(List<Token> tokens, int at) {
        return at + 3 < tokens.size()
                && tokens.get(at + 1).is(".")
                && tokens.get(at + 3).is(".")
                && tokens.get(at).isName()
                && tokens.get(at + 2).isName()
                && (at == 0 || !tokens.get(at - 1).is("."));
    }

    /** Projects that leave quoting off write the quotes into the name. */
    private String bare(String name) {
        return !target.warehouse().quotesRelations() && name.matches("\".*\"|`.*`")
                ? name.substring(1, name.length() - 1)
                : name;
    }
}
