package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Names;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A DuckDB type, as far as reading cells depends on it.
 *
 * @param whole of a number, the digits before the point; of a float, its bits
 * @param scale the digits after the point, of a number or of the seconds
 */
public record ColumnType(Kind kind, int whole, int scale, String sql) {
    /** Among the numbers, and among the dates, a later kind holds the earlier ones. */
    public enum Kind {
        UNKNOWN,
        INTEGER,
        DECIMAL,
        FLOAT,
        DATE,
        TIMESTAMP,
        TIMESTAMPTZ,
        TIME,
        BOOLEAN,
        TEXT,
        OTHER
    }

    static final ColumnType UNKNOWN = new ColumnType(Kind.UNKNOWN, 0, 0, "");

    /** Text, unless other cells show another type: then the cell is more likely a slip, and is refused. */
    static final ColumnType DOUBTFUL = new ColumnType(Kind.UNKNOWN, 0, 0, "VARCHAR");

    private static final Pattern SIZED =
            Pattern.compile("([a-z_0-9 ]+?) ?(?:\\( ?(\\d{1,9}) ?(?:, ?(\\d{1,9}) ?)?\\))?");
    static final ColumnType TEXT = of("VARCHAR");
    static final ColumnType BOOLEAN = of("BOOLEAN");
    static final ColumnType DOUBLE = of("DOUBLE");
    static final ColumnType DATE = of("DATE");
    static final ColumnType TIME = of("TIME");
    static final ColumnType TIMESTAMP = of("TIMESTAMP");
    static final ColumnType TIMESTAMP_NS = of("TIMESTAMP_NS");
    static final ColumnType TIMESTAMPTZ = of("TIMESTAMP WITH TIME ZONE");

    private static final int MOST_DIGITS = 38;
    private static final int NARROW_DIGITS = 18;
    private static final int DOUBLE_DIGITS = 17;
    private static final int LONGEST_USUAL_SCALE = 9;

    public static ColumnType of(String sql) {
        Matcher type = SIZED.matcher(Names.lower(sql).strip());
        if (!type.matches()) {
            return new ColumnType(Kind.OTHER, 0, 0, sql);
        }
        int size = type.group(2) == null ? -1 : Integer.parseInt(type.group(2));
        int scale = type.group(3) == null ? 0 : Integer.parseInt(type.group(3));
        return switch (type.group(1)) {
            case "tinyint", "int1", "utinyint" -> new ColumnType(Kind.INTEGER, 3, 0, sql);
            case "smallint", "int2", "int16", "short", "usmallint" -> new ColumnType(Kind.INTEGER, 5, 0, sql);
            case "integer", "int", "int4", "int32", "signed" -> new ColumnType(Kind.INTEGER, 10, 0, sql);
            case "bigint", "int8", "int64", "long", "uinteger" -> new ColumnType(Kind.INTEGER, 19, 0, sql);
            case "hugeint", "int128", "ubigint" -> new ColumnType(Kind.INTEGER, 20, 0, sql);
            case "uhugeint", "bignum", "varint" -> new ColumnType(Kind.INTEGER, MOST_DIGITS + 1, 0, sql);
            case "decimal", "numeric", "dec" ->
                size < 0
                        ? new ColumnType(Kind.DECIMAL, 15, 3, sql)
                        : new ColumnType(Kind.DECIMAL, size - scale, scale, sql);
            case "float", "real", "float4" -> new ColumnType(Kind.FLOAT, size > 24 ? Double.SIZE : Float.SIZE, 0, sql);
            case "double", "double precision", "float8" -> new ColumnType(Kind.FLOAT, Double.SIZE, 0, sql);
            case "date" -> new ColumnType(Kind.DATE, 0, 0, sql);
            case "timestamp", "datetime", "timestamp_us", "timestamp without time zone" ->
                new ColumnType(Kind.TIMESTAMP, 0, size < 0 ? 6 : Math.min(9, (size + 2) / 3 * 3), sql);
            case "timestamp_s" -> new ColumnType(Kind.TIMESTAMP, 0, 0, sql);
            case "timestamp_ms" -> new ColumnType(Kind.TIMESTAMP, 0, 3, sql);
            case "timestamp_ns" -> new ColumnType(Kind.TIMESTAMP, 0, 9, sql);
            case "timestamptz", "timestamp with time zone" -> new ColumnType(Kind.TIMESTAMPTZ, 0, 6, sql);
            case "time", "time without time zone" -> new ColumnType(Kind.TIME, 0, 6, sql);
            case "boolean", "bool", "logical" -> new ColumnType(Kind.BOOLEAN, 0, 0, sql);
            case "varchar", "text", "string", "char", "bpchar", "nvarchar", "character", "character varying" ->
                new ColumnType(Kind.TEXT, 0, 0, sql);
            default -> new ColumnType(Kind.OTHER, 0, 0, sql);
        };
    }

    /** The usual type that holds the number exactly. */
    static ColumnType holding(BigDecimal number) {
        int whole = Math.max(1, number.precision() - number.scale());
        if (number.scale() > LONGEST_USUAL_SCALE && number.precision() <= DOUBLE_DIGITS) {
            return DOUBLE; // A printed float; as a decimal, its products would overflow.
        }
        if (number.scale() > 0) {
            return decimal(whole, number.scale());
        }
        if (whole > MOST_DIGITS) {
            return TEXT;
        }
        int bits = whole < 10 ? 0 : number.toBigInteger().bitLength();
        String sql = bits < Integer.SIZE ? "INTEGER" : bits < Long.SIZE ? "BIGINT" : "HUGEINT";
        return new ColumnType(Kind.INTEGER, whole, 0, sql);
    }

    private static ColumnType decimal(int whole, int scale) {
        if (whole + scale > MOST_DIGITS) {
            return DOUBLE;
        }
        int digits = whole + scale <= NARROW_DIGITS ? NARROW_DIGITS : MOST_DIGITS;
        return new ColumnType(Kind.DECIMAL, whole, scale, "DECIMAL(" + digits + "," + scale + ")");
    }

    public boolean isNumber() {
        return kind == Kind.INTEGER || kind == Kind.DECIMAL || kind == Kind.FLOAT;
    }

    public boolean isPointInTime() {
        return kind == Kind.DATE || kind == Kind.TIMESTAMP || kind == Kind.TIMESTAMPTZ;
    }

    /** The type for a column with values of both. */
    ColumnType widen(ColumnType other) {
        if (other.kind.compareTo(kind) > 0 || (sql.isEmpty() && !other.sql.isEmpty())) {
            return other.widen(this);
        }
        if (other.kind == Kind.UNKNOWN || (sql.equals(other.sql) && whole >= other.whole)) {
            return this;
        }
        if (sql.equals(other.sql)) {
            return other;
        }
        if (isNumber()) {
            return widenNumber(other);
        }
        if (isPointInTime() && other.isPointInTime()) {
            return kind == other.kind && other.scale > scale ? other : this;
        }
        return kind == Kind.OTHER ? this : TEXT;
    }

    private ColumnType widenNumber(ColumnType other) {
        int digits = Math.max(whole, other.whole);
        if (kind == Kind.INTEGER) {
            boolean huge = digits > 19 || sql.equals("HUGEINT") || other.sql.equals("HUGEINT");
            boolean big = digits > 10 || sql.equals("BIGINT") || other.sql.equals("BIGINT");
            return new ColumnType(kind, digits, 0, huge ? "HUGEINT" : big ? "BIGINT" : "INTEGER");
        }
        return kind == Kind.DECIMAL ? decimal(digits, Math.max(scale, other.scale)) : DOUBLE;
    }
}
