package dev.lockstep.internal.context.values;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.warehouse.TypeNames;
import dev.lockstep.internal.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** dbt's description of a column. */
public record RelationColumn(Warehouse warehouse, Column column) implements JinjaObject {
    private static final long UNSIZED_TEXT = 256;
    private static final Set<String> STRINGS = Set.of("text", "character varying", "character", "varchar", "string");
    private static final Set<String> FLOATS =
            Set.of("real", "float", "float4", "float8", "float64", "double", "double precision");
    private static final Set<String> NUMERICS = Set.of("numeric", "decimal", "number");
    private static final Pattern SIZED = Pattern.compile("(\\w+)\\((\\d{1,2}),(\\d{1,2})\\)");
    private static final Pattern INTEGERS =
            Pattern.compile("u?(tiny|small|big)int|hugeint|u?integer|int(1|2|4|8|64)?|short|long|signed");

    public static List<Object> all(Warehouse warehouse, List<Column> columns) {
        return columns.stream()
                .map(column -> new RelationColumn(warehouse, column))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The columns that a template passed to a function, as objects of this kind or as dictionaries. */
    public static List<Column> from(Object value) {
        return Values.list(value).stream()
                .map(item -> item instanceof RelationColumn known
                        ? known.column()
                        : new Column(
                                Values.props(item).text("name", ""),
                                Values.props(item).text("data_type", "")))
                .toList();
    }

    /** {@code api.Column}. */
    public static Object type(Warehouse warehouse) {
        return new Type(warehouse);
    }

    @Override
    public @Nullable Object attribute(String name) {
        Column reported = warehouse.report(column);
        Matcher sized = SIZED.matcher(reported.type());
        boolean split = warehouse.isImitated() && sized.matches();
        String dtype = split ? sized.group(1) : reported.type();
        String type = Names.lower(dtype);
        boolean text = STRINGS.contains(type);
        boolean integer = INTEGERS.matcher(type).matches();
        return switch (name) {
            case "name", "column" -> reported.name();
            case "quoted" -> warehouse.quote(reported.name());
            case "dtype" -> dtype;
            case "data_type", "expanded_data_type" -> dataType();
            case "char_size" -> None.NONE;
            case "numeric_precision" -> split ? Long.valueOf(sized.group(2)) : None.NONE;
            case "numeric_scale" -> split ? Long.valueOf(sized.group(3)) : None.NONE;
            case "is_string" -> Values.constant(text);
            case "is_integer" -> Values.constant(integer);
            case "is_float" -> Values.constant(FLOATS.contains(type));
            case "is_numeric" -> Values.constant(NUMERICS.contains(type));
            case "is_number" -> Values.constant(integer || FLOATS.contains(type) || NUMERICS.contains(type));
            case "is_struct" -> Values.constant(type.startsWith("struct"));
            case "string_size" -> Values.constant(UNSIZED_TEXT);
            case "can_expand_to" -> Values.constant(false);
            case "literal" -> (JinjaFunction) arguments -> arguments.text(0, "value") + "::" + dataType();
            default -> new Type(warehouse).attribute(name);
        };
    }

    private String dataType() {
        String type = warehouse.report(column).type();
        return STRINGS.contains(Names.lower(type))
                ? warehouse.typeNames().map(TypeNames::textDataType).orElse(warehouse.sizedText(UNSIZED_TEXT))
                : type;
    }

    @Override
    public String toString() {
        return "<Column " + column.name() + " (" + dataType() + ")>";
    }

    private record Type(Warehouse warehouse) implements JinjaObject, JinjaFunction {
        @Override
        public Object call(Arguments arguments) {
            return column(arguments.text(0, "column"), arguments.text(1, "dtype"));
        }

        @Override
        public @Nullable JinjaFunction attribute(String name) {
            return switch (name) {
                case "translate_type" -> arguments -> warehouse.translateType(arguments.text(0, "dtype"));
                case "create" ->
                    arguments -> column(
                            arguments.text(0, "name"), warehouse.translateType(arguments.text(1, "label_or_dtype")));
                case "from_description" ->
                    arguments -> column(arguments.text(0, "name"), arguments.text(1, "raw_data_type"));
                case "string_type" -> arguments -> warehouse.sizedText(arguments.required(0, "size"));
                case "numeric_type" -> Type::numericType;
                default -> null;
            };
        }

        private RelationColumn column(String name, String type) {
            return new RelationColumn(warehouse, new Column(name, type));
        }

        private static String numericType(Arguments arguments) {
            String precision = Values.text(arguments.required(1, "precision"));
            String scale = Values.text(arguments.required(2, "scale"));
            return arguments.text(0, "dtype")
                    + (precision == null || scale == null ? "" : "(" + precision + "," + scale + ")");
        }
    }
}
