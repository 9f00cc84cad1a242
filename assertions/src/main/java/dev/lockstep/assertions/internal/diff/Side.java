package dev.lockstep.assertions.internal.diff;

/**
 * One of the two things compared.
 *
 * @param label what messages call it, such as {@code full refresh}
 * @param from a relation's name or a query in parentheses
 */
public record Side(String label, String from) {}
