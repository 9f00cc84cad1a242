package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.dialect.StatementRunner;
import dev.lockstep.internal.materialize.Workspace;
import dev.lockstep.internal.yaml.Props;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Has DuckDB parse the warehouse's SQL, once that is translated. The trees of 1.5 and 2.0 differ in places. */
final class ParseTrees {
    private final Workspace workspace;

    ParseTrees(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The queries in a script, and a query for each statement that writes. What does not parse is left out. */
    List<ParsedQuery> of(Located script, Place fallback) {
        List<ParsedQuery> queries = new ArrayList<>();
        Set<String> asked = new HashSet<>();
        workspace.translated(script.text()).run(new StatementRunner() {
            @Override
            public void define(String name, String createStatement) {
                workspace.session().define(name, createStatement);
            }

            @Override
            public long execute(String duckDbSql, int line) {
                parse(duckDbSql, own -> Objects.requireNonNullElse(script.origin(line + own - 1), fallback))
                        .ifPresent(queries::add);
                return 0;
            }

            /** True once, so that the body of a condition or a loop is seen, and the loop ends. */
            @Override
            public boolean test(String duckDbQuery, int line) {
                execute(duckDbQuery, line);
                return asked.add(duckDbQuery);
            }
        });
        return queries;
    }

    private Optional<ParsedQuery> parse(String statement, IntFunction<Place> places) {
        AsQuery query = AsQuery.of(statement);
        Object json = workspace
                .session()
                .query("select json_serialize_sql(" + Sql.literal(query.sql())
                        + ", skip_null := true, skip_empty := true)::varchar")
                .rows()
                .get(0)
                .get(0);
        return Json.read(String.valueOf(json), Place.of("DuckDB's parse tree")).children("statements").stream()
                .findFirst()
                .map(parsed -> new ParsedQuery(parsed.child("node"), query.sql(), query.creates(), places));
    }

    /** The arguments of a call; a named one has its name as its alias. */
    static List<Props> arguments(Props call) {
        if (!call.has("arguments")) {
            return call.children("children");
        }
        return call.children("arguments").stream()
                .map(argument -> argument.has("name")
                        ? argument.child("expression").with("alias", argument.get("name"))
                        : argument.child("expression"))
                .toList();
    }

    static Term constant(Props tree) {
        return tree.has("literal") ? written(tree.child("literal")) : typed(tree.child("value"));
    }

    /** Empty for a type that is not spelt out here. */
    static String castType(Props cast) {
        return cast.has("type_expr") ? writtenType(cast.child("type_expr")) : type(cast.child("cast_type"));
    }

    private static Term written(Props literal) {
        String text = literal.text("text", "");
        if (Names.lower(text).contains(Trace.ANY)) {
            return Term.unknown(List.of());
        }
        return switch (literal.text("kind", "")) {
            case "NULL_LITERAL" -> Term.literal("", "");
            case "STRING" -> Term.literal(text, "VARCHAR");
            case "BOOLEAN" -> Term.literal(text, "BOOLEAN");
            case "INTEGER", "NUMERIC" -> Term.literal(text, numberType(text));
            default -> Term.unknown(List.of());
        };
    }

    private static String numberType(String text) {
        if (text.matches("-?\\d{1,18}")) {
            long value = Long.parseLong(text);
            return value == (int) value ? "INTEGER" : "BIGINT";
        }
        if (!text.matches("-?\\d{0,19}\\.\\d{1,19}")) {
            return "DOUBLE";
        }
        int digits = text.replaceAll("\\D", "").length();
        return "DECIMAL(" + digits + "," + new BigDecimal(text).scale() + ")";
    }

    private static String writtenType(Props type) {
        List<Props> parts = type.children("children");
        String name = type.text("type_name", "").toUpperCase(Locale.ROOT);
        return switch (name) {
            case "DECIMAL", "NUMERIC" ->
                parts.isEmpty()
                        ? "DECIMAL(18,3)"
                        : "DECIMAL(" + parts.get(0).child("literal").text("text", "18") + ","
                                + (parts.size() > 1
                                        ? parts.get(1).child("literal").text("text", "0")
                                        : "0") + ")";
            case "LIST" -> parts.isEmpty() ? "" : writtenType(parts.get(0)).replaceFirst(".$", "$0[]");
            case "STRUCT", "MAP", "ARRAY", "ENUM", "UNION", "NULL" -> "";
            case "TEXT", "STRING" -> "VARCHAR";
            default -> name;
        };
    }

    private static Term typed(Props value) {
        String type = type(value.child("type"));
        String text = value.text("value", "");
        if (value.flag("is_null", false)) {
            return Term.literal("", "");
        }
        if (Names.lower(text).contains(Trace.ANY) || value.get("value") instanceof Map) {
            return Term.unknown(List.of());
        }
        return value.child("type").child("type_info").get("scale") instanceof Long scale
                ? Term.literal(
                        new BigDecimal(text).movePointLeft(scale.intValue()).toPlainString(), type)
                : Term.literal(text, type);
    }

    private static String type(Props type) {
        Props info = type.child("type_info");
        String id = type.text("id", "");
        return switch (id) {
            case "DECIMAL" -> "DECIMAL(" + info.text("width", "18") + "," + info.text("scale", "0") + ")";
            case "LIST" -> type(info.child("child_type")).replaceFirst(".$", "$0[]");
            case "UNBOUND", "USER" ->
                Stream.of(
                                info.text("name"),
                                info.text("user_type_name"),
                                info.child("expr").text("type_name"))
                        .filter(name -> name != null && !name.matches("(?i)list|struct|map"))
                        .map(name -> String.valueOf(name).toUpperCase(Locale.ROOT))
                        .findFirst()
                        .orElse("");
            case "STRUCT", "MAP", "ARRAY", "ENUM", "UNION", "NULL" -> "";
            default -> id;
        };
    }
}
