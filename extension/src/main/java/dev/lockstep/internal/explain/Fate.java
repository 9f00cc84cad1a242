package dev.lockstep.internal.explain;

/** What one run did with one key. */
public enum Fate {
    /** Neither the table nor the full refresh has the key. */
    ABSENT("absent", false),
    UNTOUCHED("untouched", false),
    INSERTED("inserted", false),
    /** Selected again, and stored as it was. */
    SELECTED("selected again", false),
    WRITTEN_OVER("written over", false),
    DELETED("deleted", false),
    NOT_SELECTED("not selected", true),
    SELECTED_TWICE("selected twice", true),
    SELECTED_WRONG("selected with wrong values", true),
    NOT_WRITTEN("selected but not written", true),
    DOUBLED("doubled", true),
    NEVER_MATCHED("never matched because of a NULL", true),
    OLDER_VERSION("written over by an older version", true),
    LEFT_BEHIND("left behind", true),
    /** Deleted, though the full refresh still has it. */
    LOST("lost", true);

    private final String label;
    private final boolean fault;

    Fate(String label, boolean fault) {
        this.label = label;
        this.fault = fault;
    }

    public String label() {
        return label;
    }

    public boolean isFault() {
        return fault;
    }
}
