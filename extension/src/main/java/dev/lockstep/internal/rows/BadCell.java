package dev.lockstep.internal.rows;

/** Why a cell cannot be read, as the end of a sentence that starts with the cell. The catcher knows the place. */
final class BadCell extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadCell(String reason) {
        super(reason, null, false, false);
    }
}
