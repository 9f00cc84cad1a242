package dev.lockstep.assertions;

import org.jspecify.annotations.Nullable;

/** Lockstep could not give a verdict: the input is wrong, or it asks for something that cannot be done faithfully. */
public class LockstepException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LockstepException(String message) {
        super(message);
    }

    public LockstepException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
