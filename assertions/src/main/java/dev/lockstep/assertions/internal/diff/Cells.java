package dev.lockstep.assertions.internal.diff;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes values so that two that differ never look alike. */
public final class Cells {
    private static final int LONGEST = 60;
    private static final int KEPT_BEFORE_DIFFERENCE = 20;

    private Cells() {}

    static List<String> whole(List<@Nullable String> row) {
        return row.stream().map(cell -> visible(cell, false)).toList();
    }

    public static List<String> brief(List<@Nullable String> row) {
        return row.stream().map(cell -> brief(cell, null)).toList();
    }

    /** A long value is cut around the place where it first differs from {@code other}. */
    public static String brief(@Nullable String value, @Nullable String other) {
        if (value == null || other == null || value.equals(other)) {
            return visible(value == null ? null : cut(value.codePoints().toArray(), 0), false);
        }
        int[] own = value.codePoints().toArray();
        int[] others = other.codePoints().toArray();
        int difference = Arrays.mismatch(own, others);
        boolean late = Math.max(own.length, others.length) > LONGEST && difference > 2 * KEPT_BEFORE_DIFFERENCE;
        boolean lookAlike = Normalizer.normalize(value, Normalizer.Form.NFC)
                .equals(Normalizer.normalize(other, Normalizer.Form.NFC));
        return visible(cut(own, late ? difference - KEPT_BEFORE_DIFFERENCE : 0), lookAlike);
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** A line, with its leading break, for what a list leaves out; empty if that is nothing. */
    static String more(long count, String noun) {
        return count == 0 ? "" : "\n… and " + count(count, "more " + noun);
    }

    private static String cut(int[] text, int start) {
        int end = Math.min(text.length, start + LONGEST);
        return (start > 0 ? "…" : "") + new String(text, start, end - start) + (end < text.length ? "…" : "");
    }

    private static String visible(@Nullable String value, boolean asciiOnly) {
        if (value == null) {
            return "NULL";
        }
        boolean plain = !value.isEmpty()
                && !value.equalsIgnoreCase("NULL")
                && !value.startsWith("'")
                && !value.startsWith(" ")
                && !value.endsWith(" ")
                && !value.contains("  ")
                && !value.contains("|")
                && value.codePoints().noneMatch(c -> needsEscape(c, asciiOnly));
        if (plain) {
            return value;
        }
        StringBuilder quoted = new StringBuilder("'");
        value.codePoints().forEach(c -> quoted.append(escaped(c, asciiOnly)));
        return quoted.append('\'').toString();
    }

    private static String escaped(int c, boolean asciiOnly) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case '\\' -> "\\\\";
            case '\'' -> "\\'";
            default -> needsEscape(c, asciiOnly) ? String.format(Locale.ROOT, "\\u%04x", c) : Character.toString(c);
        };
    }

    private static boolean needsEscape(int c, boolean asciiOnly) {
        return Character.isISOControl(c)
                || Character.getType(c) == Character.FORMAT
                || (c != ' ' && Character.isSpaceChar(c))
                || (asciiOnly && c > '~');
    }
}
