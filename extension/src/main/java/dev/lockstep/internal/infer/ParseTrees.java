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

/** Has DuckDB parse the warehouse's SQL, once that is translated. */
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

    static Term constant(Props value) {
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

    /** Empty for a type that is not spelt out here. */
    static String type(Props type) {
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
