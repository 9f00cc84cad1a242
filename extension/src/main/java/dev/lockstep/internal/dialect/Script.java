package dev.lockstep.internal.dialect;

/** Translated statements, with the conditions and loops around them. Immutable. */
public interface Script {
    void run(StatementRunner runner);

    /** The translated SQL, for people to read. */
    String text();
}
