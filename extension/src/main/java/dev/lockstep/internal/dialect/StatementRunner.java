package dev.lockstep.internal.dialect;

/** The connection that a script runs on. A line is that of the script, from 1, on which the SQL starts. */
public interface StatementRunner {
    /** Creates a helper macro that the next statement needs, unless the connection has it already. */
    void define(String name, String createStatement);

    /** Returns the number of rows changed, or -1 if the statement gives none. */
    long execute(String duckDbSql, int line);

    /** Whether the one value that the query returns is true. */
    boolean test(String duckDbQuery, int line);
}
