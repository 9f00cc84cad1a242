package dev.lockstep.internal.jinja;

/** Something that templates can call. */
@FunctionalInterface
public interface JinjaFunction {
    Object call(Arguments arguments);
}
