package dev.lockstep.internal.infer;

/** A column of the input whose node has this id. */
public record InputColumn(String inputId, String name) {}
