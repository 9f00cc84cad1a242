package dev.lockstep.junit;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Verifier;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Status;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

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

    /** With those of the failures that it gathers, as they were before any layout. */
    static String messagesOf(Throwable failure) {
        return failure instanceof MultipleFailuresError several
                ? several.getFailures().stream().map(Failures::messagesOf).collect(Collectors.joining("\n"))
                : String.valueOf(failure.getMessage());
    }

    /** A copy with more at the end of its message, and all that an IDE shows of the original. */
    static AssertionError endingWith(AssertionError failure, String ending) {
        String message = String.valueOf(failure.getMessage()).stripTrailing() + "\n\n" + ending;
        AssertionError copy;
        if (failure instanceof MultipleFailuresError several) {
            copy = new Several(message, several.getFailures());
        } else if (failure instanceof AssertionFailedError one && one.isActualDefined()) {
            copy = new AssertionFailedError(message, one.getExpected(), one.getActual(), failure.getCause());
        } else {
            copy = new AssertionFailedError(message, failure.getCause());
        }
        copy.setStackTrace(failure.getStackTrace());
        Arrays.stream(failure.getSuppressed())
                .filter(each -> !List.of(copy.getSuppressed()).contains(each))
                .forEach(copy::addSuppressed);
        return copy;
    }

    /** Its superclass would word the message anew. */
    private static final class Several extends MultipleFailuresError {
        private static final long serialVersionUID = 1L;

        private final String message;

        Several(String message, List<Throwable> failures) {
            super(null, failures);
            this.message = message;
        }

        @Override
        public String getMessage() {
            return message;
        }
    }

    private static void fail(Verifier.Failure failure, String message) {
        throw failure.actual() == null
                ? new AssertionFailedError(message)
                : new AssertionFailedError(message, failure.expected(), failure.actual());
    }
}
