package dev.lockstep.internal.rows;

/** What the unambiguous cells of a column, or of a table, show about how its author writes. */
record Habits(Choice decimalComma, Choice dayFirst) {
    static final Habits UNKNOWN = new Habits(Choice.UNSEEN, Choice.UNSEEN);

    enum Choice {
        UNSEEN,
        YES,
        NO,
        BOTH,
        /** Enough to read 1,234 as a fraction, but too little to read 1.234 as thousands. */
        LIKELY;

        boolean isSettled() {
            return this == YES || this == NO;
        }

        Choice and(Choice other) {
            if (this == UNSEEN || this == other) {
                return other;
            }
            if (other == UNSEEN || (this == YES && other == LIKELY)) {
                return this;
            }
            return this == LIKELY && other == YES ? YES : BOTH;
        }
    }

    boolean commaMarksDecimals() {
        return decimalComma == Choice.YES || decimalComma == Choice.LIKELY;
    }

    Habits and(Habits other) {
        return new Habits(decimalComma.and(other.decimalComma), dayFirst.and(other.dayFirst));
    }

    /** These, and the wider ones where these say nothing. */
    Habits orElse(Habits wider) {
        return new Habits(
                decimalComma == Choice.UNSEEN ? wider.decimalComma : decimalComma,
                dayFirst == Choice.UNSEEN ? wider.dayFirst : dayFirst);
    }
}
