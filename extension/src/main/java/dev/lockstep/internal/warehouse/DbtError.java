package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;

/** Something that dbt itself rejects, so that the run fails there as it does here. */
public final class DbtError extends LockstepException {
    private static final long serialVersionUID = 1L;

    private final boolean hasPlace;

    public DbtError(String message) {
        super(message);
        this.hasPlace = false;
    }

    public DbtError(Place place, String message) {
        super(place + ": " + message);
        this.hasPlace = true;
    }

    /** The message after its own place, or else after this one. */
    public String located(Place fallback) {
        return (hasPlace ? "" : fallback + ": ") + getMessage();
    }
}
