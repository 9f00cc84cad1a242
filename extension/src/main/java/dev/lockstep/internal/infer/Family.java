package dev.lockstep.internal.infer;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Types whose values can be compared with each other. */
public enum Family {
    TEXT("VARCHAR|TEXT|STRING|(BP)?CHAR.*|VARCHAR\\(\\d+\\)"),
    NUMBER(
            "U?(TINY|SMALL|BIG|HUGE)?INT(EGER|\\d)?|(DECIMAL|NUMERIC)(\\([\\d, ]+\\))?|DOUBLE( PRECISION)?|FLOAT\\d?|REAL"),
    BOOLEAN("BOOL(EAN)?"),
    TIME("DATE|DATETIME|TIMESTAMP[\\w ]*"),
    JSON("JSON"),
    /** Lists, structs, maps, and scalars that are none of the above. */
    OTHER(".*");

    private final Pattern types;

    Family(String types) {
        this.types = Pattern.compile(types, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    public static Family of(String duckDbType) {
        return Arrays.stream(values())
                .filter(family -> family.types.matcher(duckDbType).matches())
                .findFirst()
                .orElse(OTHER);
    }
}
