package dev.lockstep.internal.infer;

/**
 * A column that the caller knows an input to have.
 *
 * @param duckDbType empty if it is not known
 * @param stated false if the type was only read off some values, so that it gives way where the SQL needs another
 */
public record GivenColumn(String name, String duckDbType, boolean stated) {}
