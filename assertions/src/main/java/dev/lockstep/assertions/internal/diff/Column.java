package dev.lockstep.assertions.internal.diff;

/** A column and its type as the database spells it, such as {@code DECIMAL(10,2)}. */
public record Column(String name, String type) {}
