package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.spec.ScenarioSpec;

/** A check on keys was asked of a model that has none. */
public final class NoKey extends LockstepException {
    private static final long serialVersionUID = 1L;

    NoKey(ScenarioSpec spec) {
        super(
                spec.place() + ": " + spec.model()
                        + " has no key to check: no unique_key, and no column with a unique test. Name the columns that identify a row.");
    }
}
