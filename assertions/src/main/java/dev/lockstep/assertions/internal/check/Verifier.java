package dev.lockstep.assertions.internal.check;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What stands behind a model run and answers its assertions. A method that cannot give a verdict throws. */
public interface Verifier {
    /** The two texts are for an IDE to show side by side; both or neither are null. */
    record Failure(
            String message,
            @Nullable String actual,
            @Nullable String expected) {}

    /** Empty if the request holds. */
    Optional<Failure> test(Request request);

    /** Empty if the request is still broken, and by this kind of fault if one is given. */
    Optional<Failure> testKnownFault(Request request, @Nullable String kind);

    /** The batch's number, from 1. */
    int batchNamed(String name);
}
