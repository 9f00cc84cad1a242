package dev.lockstep.internal.duckdb;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import org.jspecify.annotations.Nullable;

/** Something that the warehouse might well do, and Lockstep will not. It never counts as a failure of the run. */
public final class Refusal extends LockstepException {
    private static final long serialVersionUID = 1L;

    private final boolean hasPlace;

    public Refusal(String reason) {
        this(reason, false);
    }

    private Refusal(String message, boolean hasPlace) {
        super(message);
        this.hasPlace = hasPlace;
    }

    /** For a message that starts with its place. */
    public static Refusal placed(String message) {
        return new Refusal(message, true);
    }

    /** The refusal with a place; the first one given stays. */
    public Refusal at(@Nullable Place place) {
        return hasPlace || place == null ? this : new Refusal(place + ": " + getMessage(), true);
    }
}
