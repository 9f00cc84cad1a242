package dev.lockstep.internal.rows;

/** What the unambiguous cells of a column, or of a table, show about how its author writes. */
record Habits(Choice decimalComma, Choice dayFirst) {
    static final Habits UNKNOWN = new Habits(Choice.UNSEEN, Choice.UNSEEN);

    enum Choice {
        UNSEEN,
        YES,
        NO,
        BOTH,
        /** Not in this column, but in another of its table. */
        ELSEWHERE;

        boolean isSettled() {
            return this == YES || this == NO;
        }

        Choice and(Choice other) {
            if (this == UNSEEN || this == other) {
                return other;
            }
            return other == UNSEEN ? this : BOTH;
        }
    }

    boolean commaMarksDecimals() {
        return decimalComma == Choice.YES || decimalComma == Choice.ELSEWHERE;
    }

    Habits and(Habits other) {
        return new Habits(decimalComma.and(other.decimalComma), dayFirst.and(other.dayFirst));
    }

    /** These, and the wider ones where these say nothing. */
    Habits orElse(Habits wider) {
        // A neighbour's "1,5" may be a list, which is too little reason to read 1.234 as thousands.
        Choice borrowed = wider.decimalComma == Choice.YES ? Choice.ELSEWHERE : wider.decimalComma;
        return new Habits(
                decimalComma == Choice.UNSEEN ? borrowed : decimalComma,
                dayFirst == Choice.UNSEEN ? wider.dayFirst : dayFirst);
    }
}
