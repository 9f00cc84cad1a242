package dev.lockstep.internal.context.values;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.duckdb.Result;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.Warehouse;
import dev.lockstep.internal.yaml.Props;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code run_query} gives: the part of an agate table that templates use. */
public final class QueryTable implements JinjaObject {
    private static final Set<String> REFUSED = Set.of(
            "aggregate",
            "compute",
            "distinct",
            "exclude",
            "group_by",
            "join",
            "order_by",
            "pivot",
            "rename",
            "where",
            "to_csv",
            "to_json",
            "find",
            "merge");

    private final List<String> names;
    private final List<List<Object>> cells;
    private final List<Object> rows;

    private QueryTable(List<String> names, List<List<Object>> cells) {
        this.names = names;
        this.cells = cells;
        this.rows = cells.stream()
                .<Object>map(row -> new NamedSequence("Row", names, row))
                .toList();
    }

    public static QueryTable of(Warehouse warehouse, String query, Result result) {
        List<String> names = new ArrayList<>();
        for (Column column : result.columns()) {
            String name = warehouse.resultName(column.name(), query);
            String unique = name;
            for (int n = 2; names.contains(unique); n++) {
                unique = name + "_" + n;
            }
            names.add(unique);
        }
        return new QueryTable(
                names,
                result.rows().stream()
                        .map(row -> row.stream().map(QueryTable::cell).toList())
                        .toList());
    }

    /** The rows as tuples: the {@code data} of {@code load_result}. */
    public List<Object> matrix() {
        return cells.stream().map(Py::tuple).collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public List<Object> elements() {
        return rows;
    }

    @Override
    public @Nullable Object attribute(String name) {
        if (REFUSED.contains(name)) {
            throw new Refusal("Lockstep's query results have no '" + name + "'. Do that step in SQL.");
        }
        return switch (name) {
            case "rows" -> new NamedSequence("MappedSequence", List.of(), rows);
            case "columns" ->
                new NamedSequence(
                        "MappedSequence",
                        names,
                        IntStream.range(0, names.size()).mapToObj(this::column).toList());
            case "column_names" -> Py.tuple(List.copyOf(names));
            case "row_names" -> None.NONE;
            case "print_table", "print_csv", "print_json", "print_structure" -> Values.constant(None.NONE);
            case "limit" ->
                (JinjaFunction) arguments -> new QueryTable(
                        names,
                        cells.stream()
                                .limit(Long.parseLong(arguments.text(0, "start_or_stop")))
                                .toList());
            case "select" ->
                (JinjaFunction) arguments -> select(Props.asList(Py.toJava(arguments.required(0, "key"))).stream()
                        .map(Object::toString)
                        .toList());
            default -> null;
        };
    }

    private QueryTable select(List<String> chosen) {
        for (String name : chosen) {
            if (!names.contains(name)) {
                throw new JinjaException("the result has no column '" + name + "'." + Names.hint(name, names));
            }
        }
        return new QueryTable(
                chosen,
                cells.stream()
                        .map(row -> chosen.stream()
                                .map(name -> row.get(names.indexOf(name)))
                                .toList())
                        .toList());
    }

    private Object column(int position) {
        List<Object> values = cells.stream().map(row -> row.get(position)).toList();
        List<Object> present =
                values.stream().filter(value -> value != None.NONE).toList();
        return new NamedSequence(
                "Column",
                List.of(),
                values,
                Map.of(
                        "name", names.get(position),
                        "index", (long) position,
                        "values_distinct",
                                Values.constant(
                                        Py.tuple(values.stream().distinct().toList())),
                        "values_without_nulls", Values.constant(Py.tuple(present))));
    }

    /** agate holds fractions as decimals, nested values as JSON, and what it has no type for as text. */
    private static Object cell(@Nullable Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? new BigDecimal(Py.repr(number)) : number;
        }
        if (value instanceof List || value instanceof Map) {
            return Py.toJson(Py.fromJava(value));
        }
        if (value instanceof LocalTime) {
            return Py.str(value);
        }
        boolean known =
                value == null || value instanceof Number || value instanceof Boolean || value instanceof Temporal;
        return known ? Py.fromJava(value) : String.valueOf(value);
    }
}
