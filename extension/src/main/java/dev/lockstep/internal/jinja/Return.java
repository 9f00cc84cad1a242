package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.InterpretException;

/** Carries the value of {@code return()} out to the project macro that it ends. Jinjava lets only this type through. */
final class Return extends InterpretException {
    private static final long serialVersionUID = 1L;

    private final transient Object value;

    Return(Object value) {
        super("return()");
        this.value = value;
    }

    Object value() {
        return value;
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
