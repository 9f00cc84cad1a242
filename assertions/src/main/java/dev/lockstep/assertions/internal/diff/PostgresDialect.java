package dev.lockstep.assertions.internal.diff;

import java.util.Set;

/** PostgreSQL's types. Many have no equality (json, xml, point) or a loose one (citext, box); they go by their text. */
final class PostgresDialect extends Dialect {
    private static final Set<String> PLAIN =
            Set.of("bool", "uuid", "bytea", "date", "time", "timetz", "timestamp", "timestamptz");
    private static final Set<String> INSTANTS = Set.of("date", "timestamp", "timestamptz");
    private static final Set<String> JSON = Set.of("json", "jsonb");
    private static final Set<String> STRINGS = Set.of("text", "varchar", "bpchar", "citext");

    PostgresDialect(String product) {
        super(product);
    }

    @Override
    Form form(String value, String declared, String otherDeclared, boolean tolerant) {
        String type = stored(declared);
        String other = stored(otherDeclared);
        if (isNumber(type) && isNumber(other)) {
            boolean widened = tolerant && !isFloat(type) && !isFloat(other);
            Form form = super.form(widened ? numeric(value) : value, type, other, tolerant);
            return type.equals(other) && !type.equals("float4") ? form.shownBy(this::text) : form;
        }
        if (isNumberArray(type) && isNumberArray(other)) {
            return numberArray(value, type.substring(1), other.substring(1), tolerant);
        }
        if (type.equals(other) && PLAIN.contains(type)) {
            return Form.exact(value).shownBy(this::text);
        }
        if (INSTANTS.contains(type) && INSTANTS.contains(other)) {
            return Form.exact(instant(value, type, other));
        }
        if (JSON.contains(type) && JSON.contains(other)) {
            return Form.exact("cast(" + value + " as jsonb)");
        }
        if (type.equals("interval") && other.equals(type)) {
            // The database takes a month for 30 days.
            return Form.exact(value, "extract(year from " + value + ") * 12 + extract(month from " + value + ")");
        }
        return Form.exact(text(value)).shownBy(text -> text);
    }

    private Form numberArray(String value, String element, String other, boolean tolerant) {
        if (!isFloat(element) && !isFloat(other)) {
            return Form.exact("cast(" + value + " as numeric[])");
        }
        String floats = "cast(" + value + " as float8[])";
        String shape = "array_dims(" + value + ")";
        String wholeParts =
                "array(select cast(" + wholePart("x", element) + " as bigint) from unnest(" + value + ") x)";
        return !tolerant && (isInteger(element) || isInteger(other))
                ? Form.measured(Form.Kind.FLOAT_LIST, floats, shape, wholeParts)
                : Form.measured(Form.Kind.FLOAT_LIST, floats, shape);
    }

    @Override
    String wholePart(String value, String type) {
        // Straight to numeric, a float keeps only 15 digits.
        return isFloat(type)
                ? "case when abs(" + value + ") < 9223372036854775808 then cast(" + value + " as bigint) end"
                : value;
    }

    @Override
    String groupable(String value, String type) {
        boolean hasEquality = STRINGS.contains(type) || isNumber(stored(type)) || isNumberArray(type);
        return hasEquality ? value : form(value, type, type, false).exact().get(0);
    }

    @Override
    String text(String value) {
        return "cast(" + value + " as text) collate \"C\"";
    }

    @Override
    String near(Form.Kind kind, String x, String y, String tolerance) {
        if (kind == Form.Kind.FLOAT_LIST) {
            return "(select bool_and(" + close(Form.Kind.FLOAT, "x", "y", Double.parseDouble(tolerance))
                    + ") from unnest(" + x + ", " + y + ") as elements(x, y))";
        }
        // Float arithmetic raises an error on overflow and underflow; numeric does not.
        return "case when abs(" + numeric(x) + ") < 1e400 and abs(" + numeric(y) + ") < 1e400 then "
                + super.near(kind, numeric(x), numeric(y), tolerance) + " end";
    }

    @Override
    String first(String list) {
        return "(select * from unnest(" + list + ") limit 1)";
    }

    @Override
    String stableText(String value, String declared, String otherDeclared) {
        String type = stored(declared);
        String other = stored(otherDeclared);
        if (isFloat(type) || JSON.contains(type) || type.startsWith("_") || type.equals("interval")) {
            throw unfitForSample(value, type);
        }
        if (isNumber(type) && isNumber(other)) {
            return isInteger(type) ? text(value) : withoutTrailingZeros(value);
        }
        if (INSTANTS.contains(type) && INSTANTS.contains(other)) {
            String moment =
                    type.equals("timestamptz") && other.equals(type) ? value : "cast(" + value + " as timestamp)";
            return "round(extract(epoch from " + moment + ") * 1000000)";
        }
        return text(value);
    }

    private static String instant(String value, String type, String other) {
        boolean zoned = type.equals("timestamptz") || other.equals("timestamptz");
        return "cast(" + value + (zoned ? " as timestamptz)" : " as timestamp)");
    }

    private static String numeric(String value) {
        return "cast(" + value + " as numeric)";
    }

    private static boolean isNumberArray(String type) {
        return type.startsWith("_") && isNumber(type.substring(1));
    }

    /** The driver names an integer column after the sequence that fills it. */
    private static String stored(String type) {
        return switch (type) {
            case "smallserial" -> "int2";
            case "serial" -> "int4";
            case "bigserial" -> "int8";
            default -> type;
        };
    }
}
