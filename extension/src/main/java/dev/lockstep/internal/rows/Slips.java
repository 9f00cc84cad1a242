package dev.lockstep.internal.rows;

import java.util.regex.Pattern;

/** Cells that people leave among numbers or dates without meaning the column to be text. */
final class Slips {
    private static final String DIGITS = "\\d[\\d.,]*";
    private static final String UNITS =
            "(?:[%\\p{Sc}]|[km]g|lbs?|oz|[kcm]m|mi|ft|ml|ms|sec|min|hrs?|days?|pcs|[kmgt]b|kwh?|°[cf]|eur|usd|gbp|chf|jpy)";
    private static final String TOTALS = "(?:(?:grand |sub-?)?total[es]?|sum|summe|gesamt):?";
    private static final Pattern TOTAL = anyOf(TOTALS);
    private static final Pattern UNIT = anyOf("[(\\[]?" + UNITS + "[)\\]]?");
    private static final Pattern SLIP = anyOf(
            // Other programs' marks for no value, and spreadsheets' errors.
            "null|none|n/a|na|nat|\\\\N|-|#[a-z/0]+[!?]|#n/a",
            // Amounts as accountants write them.
            "\\(" + DIGITS + "\\)|-?\\p{Sc} ?-?" + DIGITS + "|-?" + DIGITS + "-",
            // A single letter needs a space before it, since 12m is as often a code.
            "-?" + DIGITS + "(?:\\h?" + UNITS + "|\\h[ghlmst])",
            "(?:about|approx\\.?|ca\\.|[~≈<>]) ?-?" + DIGITS,
            TOTALS);

    private Slips() {}

    static boolean isSlip(String cell) {
        return SLIP.matcher(cell).matches();
    }

    /** Whether the cell could stand in a row of units under the header. */
    static boolean isUnit(String cell) {
        return UNIT.matcher(cell).matches();
    }

    /** A sentence, after a space, for a refused cell whose whole row may not belong; else empty. */
    static String advice(String cell) {
        if (isUnit(cell)) {
            return " If this is a row of units, remove it.";
        }
        return TOTAL.matcher(cell).matches() ? " If this is a row of totals, remove it." : "";
    }

    private static Pattern anyOf(String... spellings) {
        return Pattern.compile(String.join("|", spellings), Pattern.CASE_INSENSITIVE);
    }
}
