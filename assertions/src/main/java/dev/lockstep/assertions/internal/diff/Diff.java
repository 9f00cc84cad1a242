package dev.lockstep.assertions.internal.diff;

import java.util.List;

/** How two sides differ: true totals, and the first few differences. */
public final class Diff {
    /** Rows on each side, how many of them have no equal on the other, and how those fall into keys. */
    record Totals(long actualRows, long expectedRows, long differingKeys, long changed, long missing, long extra) {}

    private final Comparison comparison;
    private final Totals totals;
    private final List<KeyDifference> differences;
    private final boolean bestPairing;

    Diff(Comparison comparison, Totals totals, List<KeyDifference> differences, boolean bestPairing) {
        this.comparison = comparison;
        this.totals = totals;
        this.differences = List.copyOf(differences);
        this.bestPairing = bestPairing;
    }

    public boolean isEmpty() {
        return differingKeys() == 0
                && onlyInActual().isEmpty()
                && onlyInExpected().isEmpty();
    }

    public List<String> onlyInActual() {
        return comparison.onlyInActual();
    }

    public List<String> onlyInExpected() {
        return comparison.onlyInExpected();
    }

    /** What messages call the actual side, such as {@code incremental}. */
    public String actualLabel() {
        return comparison.actual().label();
    }

    public String expectedLabel() {
        return comparison.expected().label();
    }

    public long actualRows() {
        return totals.actualRows();
    }

    public long expectedRows() {
        return totals.expectedRows();
    }

    /** Keys that have an unmatched row; with no key, distinct unmatched rows. */
    public long differingKeys() {
        return totals.differingKeys();
    }

    /** Pairs of unmatched rows, one from each side, that share a key. */
    public long changed() {
        return totals.changed();
    }

    /** Unmatched expected rows that are in no changed pair. */
    public long missing() {
        return totals.missing();
    }

    /** Unmatched actual rows that are in no changed pair. */
    public long extra() {
        return totals.extra();
    }

    /** The columns compared, as the actual side spells and orders them. */
    public List<String> columns() {
        return comparison.fields().stream().map(Field::name).toList();
    }

    /** The key's columns, less those that are ignored or on one side only. */
    public List<String> key() {
        return comparison.key().stream().map(Field::name).toList();
    }

    /** The first differences, in the key's order. */
    public List<KeyDifference> differences() {
        return differences;
    }

    /** Such as {@code 1 of 2 rows}. */
    public String summary() {
        // With no key a changed row shows as one missing and one extra, and is counted once.
        long differing = key().isEmpty() ? Math.max(missing(), extra()) : changed() + missing() + extra();
        long matched = expectedRows() - changed() - missing();
        String rows = differing + " of " + Cells.count(matched + differing, "row");
        int unshared = onlyInActual().size() + onlyInExpected().size();
        if (unshared == 0) {
            return rows;
        }
        return Cells.count(unshared, "column") + (differing == 0 ? "" : " and " + rows);
    }

    /** The differences for a message: indented, with no line break at the end. */
    public String table() {
        return new DiffText(this, comparison).table();
    }

    /** The actual side's unmatched rows, laid out like {@link #expectedText()}. */
    public String actualText() {
        return new DiffText(this, comparison).actual();
    }

    public String expectedText() {
        return new DiffText(this, comparison).expected();
    }

    /** False if the sides surely differ but a better pairing within the tolerance might leave fewer rows over. */
    boolean bestPairing() {
        return bestPairing;
    }
}
