package dev.lockstep.junit;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Verifier;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Status;
import java.util.Comparator;
import org.opentest4j.AssertionFailedError;

/** Reports outcomes as JUnit expects them. */
final class Failures {
    private Failures() {}

    static void requirePassed(Outcome outcome) {
        outcome.failure().ifPresent(failure -> fail(failure, failure.message()));
    }

    static void requirePassed(ScenarioResult result) {
        if (result.status() == Status.COULD_NOT_RUN) {
            throw new LockstepException(result.message());
        }
        result.problems().stream()
                .flatMap(outcome -> outcome.failure().stream())
                .min(Comparator.comparing(failure -> failure.actual() == null))
                .ifPresent(failure -> fail(failure, result.place() + ": " + result.message()));
    }

    private static void fail(Verifier.Failure failure, String message) {
        throw failure.actual() == null
                ? new AssertionFailedError(message)
                : new AssertionFailedError(message, failure.expected(), failure.actual());
    }
}
