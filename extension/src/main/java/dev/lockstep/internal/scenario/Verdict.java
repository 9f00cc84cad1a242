package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;

/** What became of one request. */
public sealed interface Verdict {
    record Held() implements Verdict {}

    record Broken(Finding finding) implements Verdict {}

    /** The check could not be made, as when it names a column that is not there. */
    record Unanswerable(LockstepException reason) implements Verdict {}

    /** The scenario stopped first: a run failed, or a batch's own expectation did. */
    record Unreached(Finding halt) implements Verdict {}
}
