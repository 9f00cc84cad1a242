package dev.lockstep.internal.rows;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell read as a number, once with a decimal point and once with a decimal comma. At least one reading is there.
 *
 * @param scientific whether it has an exponent
 */
record NumberText(@Nullable BigDecimal withPoint, @Nullable BigDecimal withComma, boolean scientific) {
    private static final int LONGEST = 400;
    private static final char FULL_WIDTH = '\uFF01';
    private static final Pattern POINT = spelling("\\.", ",");
    private static final Pattern COMMA = spelling(",", "\\.");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(inf|infinity|nan)");
    private static final Pattern NOT_DIGIT = Pattern.compile("\\P{Nd}");

    private static Pattern spelling(String decimal, String group) {
        String grouped = "(?!0)\\d{1,3}(?<mark>[" + group + " '\u2019\u00A0\u202F])(?:\\d\\d\\k<mark>)*\\d{3}"
                + "(?:\\k<mark>\\d{3})*";
        return Pattern.compile(
                "(?<sign>[-+\u2212]?)(?<whole>\\d*|" + grouped + ")(?:[" + decimal + "\u066B](?<fraction>\\d+))?"
                        + "(?<exponent>[eE][-+]?\\d{1,3})?",
                Pattern.UNICODE_CHARACTER_CLASS);
    }

    /** Null if the cell is no finite number. */
    static @Nullable NumberText read(String cell) {
        if (cell.isEmpty() || cell.length() > LONGEST || Character.isLetter(cell.charAt(0))) {
            return null;
        }
        if (cell.charAt(0) >= FULL_WIDTH && !Normalizer.isNormalized(cell, Normalizer.Form.NFKC)) {
            return read(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        }
        if (isShortInteger(cell)) {
            BigDecimal value = BigDecimal.valueOf(Long.parseLong(cell));
            return new NumberText(value, value, false);
        }
        if (cell.indexOf(':') >= 0) {
            return null; // Spares timestamps the patterns.
        }
        BigDecimal withPoint = value(POINT.matcher(cell));
        BigDecimal withComma = value(COMMA.matcher(cell));
        return withPoint == null && withComma == null
                ? null
                : new NumberText(withPoint, withComma, cell.contains("e") || cell.contains("E"));
    }

    static boolean isNotFinite(String cell) {
        return NOT_FINITE.matcher(cell).matches();
    }

    /** Whether the two readings are different numbers, as for 1,234. */
    boolean readsTwoWays() {
        return withPoint != null && withComma != null && withPoint.compareTo(withComma) != 0;
    }

    private static boolean isShortInteger(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
                return false;
            }
        }
        return cell.length() <= 18;
    }

    private static @Nullable BigDecimal value(Matcher number) {
        if (!number.matches()) {
            return null;
        }
        String whole = number.group("whole");
        String fraction = number.group("fraction");
        String exponent = number.group("exponent");
        if (whole.isEmpty() && fraction == null) {
            return null;
        }
        String digits =
                number.group("mark") == null ? whole : NOT_DIGIT.matcher(whole).replaceAll("");
        String plain = digits + (fraction == null ? "" : "." + fraction) + (exponent == null ? "" : exponent);
        try {
            BigDecimal value = new BigDecimal(plain);
            return number.group("sign").isEmpty() || number.group("sign").equals("+") ? value : value.negate();
        } catch (NumberFormatException digitsThatJavaCannotRead) {
            return null;
        }
    }
}
