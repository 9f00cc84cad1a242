package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why some rows went wrong.
 *
 * @param kind null if the evidence does not settle it
 * @param story a sentence that starts in lower case
 * @param evidence further sentences
 */
record Cause(
        @Nullable FailureKind kind, String story, @Nullable Place place, List<String> evidence) {
    static Cause of(@Nullable FailureKind kind, String story, @Nullable Place place, String... evidence) {
        return new Cause(
                kind,
                story,
                place,
                Arrays.stream(evidence).filter(line -> !line.isEmpty()).toList());
    }

    Cause as(FailureKind other, String more) {
        return of(
                other,
                story,
                place,
                Stream.concat(evidence.stream(), Stream.of(more)).toArray(String[]::new));
    }
}
