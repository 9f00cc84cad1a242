package dev.lockstep.internal.warehouse;

/**
 * How a warehouse rejects a merge in which two incoming rows meet one stored row.
 *
 * @param message the gist of its error
 * @param heedsClauses whether a row that fails the condition of every {@code when matched} does not count
 * @param coversDeletes whether it is an error even if the merge only deletes
 */
public record MergeConflict(String message, boolean heedsClauses, boolean coversDeletes) {}
