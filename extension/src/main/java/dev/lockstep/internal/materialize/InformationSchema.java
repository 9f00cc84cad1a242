package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.context.Target;
import dev.lockstep.internal.warehouse.TypeNames;
import dev.lockstep.internal.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers queries of a warehouse's {@code information_schema} from DuckDB's, with the warehouse's names and types. */
final class InformationSchema {
    private static final String PART = "(?:\"[^\"]*\"|\\w+)";
    /** Literals are matched too, so that nothing inside one is taken for a view. */
    private static final Pattern VIEW = Pattern.compile(
            "(?i)'[^']*'|(?<![\\w\"])(?:(?<first>" + PART + ")\\.)?(?:(?<second>" + PART
                    + ")\\.)?(?:\"?information_schema\"?\\.\"?(?<view>tables|columns|schemata|views)|(?:\"?pg_catalog\"?\\.)?\"?(?<external>svv_external_tables))\\b\"?");

    private static final Pattern MENTION = Pattern.compile("(?i)information_schema|svv_external_tables");
    private static final Pattern NO_ALIAS = Pattern.compile(
            "(?i)\\s*($|[,);]|(where|join|inner|left|right|full|cross|on|using|group|order|limit|union|except|intersect|qualify)\\b)");

    private final Target target;
    private final Warehouse warehouse;

    InformationSchema(Target target) {
        this.target = target;
        this.warehouse = target.warehouse();
    }

    String rewrite(String sql) {
        if (!warehouse.isImitated() || !MENTION.matcher(sql).find()) {
            return sql;
        }
        Matcher found = VIEW.matcher(sql);
        StringBuilder rewritten = new StringBuilder();
        while (found.find()) {
            String view = found.group("view");
            if (found.group("external") != null) {
                found.appendReplacement(
                        rewritten,
                        "(select '' as redshift_database_name, '' as schemaname, '' as tablename where false)");
            } else if (view != null) {
                String alias =
                        NO_ALIAS.matcher(sql).region(found.end(), sql.length()).lookingAt()
                                ? " as " + Sql.name(view)
                                : "";
                found.appendReplacement(
                        rewritten,
                        Matcher.quoteReplacement(
                                query(Names.lower(view), found.group("first"), found.group("second")) + alias));
            }
        }
        return found.appendTail(rewritten).toString();
    }

    /** BigQuery has such views for each dataset and each region; the others for each database. */
    private String query(String view, @Nullable String first, @Nullable String second) {
        List<String> scope = Stream.of(first, second)
                .filter(Objects::nonNull)
                .map(part -> Names.lower(part.replace("\"", "")))
                .filter(part -> !part.startsWith("region-"))
                .toList();
        boolean ofSchemas = view.equals("schemata");
        String catalog = ofSchemas ? "catalog_name" : "table_catalog";
        String schema = ofSchemas ? "schema_name" : "table_schema";
        String database = "if(contains(" + schema + ", '.'), split_part(" + schema + ", '.', 1), "
                + Sql.literal(target.database()) + ")";
        String ownSchema = "split_part(" + schema + ", '.', -1)";
        List<String> columns = new ArrayList<>(List.of(cased(database, catalog), cased(ownSchema, schema)));
        if (!ofSchemas) {
            columns.add(cased("table_name", "table_name"));
        }
        if (view.equals("columns")) {
            columns.add(cased("column_name", "column_name"));
            columns.add(dataType(warehouse.typeNames().orElseThrow()) + " as data_type");
        }
        String inScope = scope.isEmpty() ? "true" : "lower(" + database + ") = " + Sql.literal(scope.get(0));
        if (scope.size() == 2) {
            inScope += " and lower(" + ownSchema + ") = " + Sql.literal(scope.get(1));
        } else if (scope.size() == 1 && warehouse.name().equals("bigquery")) {
            inScope += " or lower(" + schema + ") = " + Sql.literal(scope.get(0));
        }
        return "(select * replace (" + String.join(", ", columns) + ") from system.information_schema." + view
                + " where " + catalog + " = current_database() and (" + inScope + "))";
    }

    private String cased(String value, String name) {
        String folded =
                switch (warehouse.letterCase()) {
                    case AS_WRITTEN -> value;
                    case UPPER -> "upper(" + value + ")";
                    case LOWER -> "lower(" + value + ")";
                };
        return folded + " as " + name;
    }

    /** The view gives a type's size in other columns. */
    private static String dataType(TypeNames names) {
        UnaryOperator<String> unsized = type -> Sql.literal(type.replaceFirst("\\(.*", ""));
        return names.plain().entrySet().stream()
                .map(name ->
                        " when data_type = " + Sql.literal(name.getKey()) + " then " + unsized.apply(name.getValue()))
                .collect(Collectors.joining(
                        "",
                        "case",
                        " when data_type like 'DECIMAL%)' then " + unsized.apply(names.decimal())
                                + " else data_type end"));
    }
}
