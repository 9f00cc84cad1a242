package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.assertions.internal.diff.Duplicates;
import dev.lockstep.internal.materialize.RunFailure;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a scenario went wrong, before any explanation of why.
 *
 * @param check the check's name, or {@link #RUN} or {@link #EXPECT}
 * @param batch the first batch that broke it, from 1; 0 if the check had nothing to go on
 * @param details a table or SQL, indented; may be empty
 * @param notes what the comparison left out
 * @param key the columns that identify a row, as far as they are known
 */
public record Finding(
        String check,
        int batch,
        String headline,
        String details,
        List<String> notes,
        List<String> key,
        @Nullable Diff diff,
        @Nullable Duplicates duplicates,
        @Nullable RunFailure failure) {
    /** A run failed that was not expected to. */
    public static final String RUN = "run";

    /** A batch's own expectation was not met. */
    public static final String EXPECT = "expect";

    public static Finding of(String check, int batch, String headline, String details) {
        return new Finding(check, batch, headline, details, List.of(), List.of(), null, null, null);
    }

    static Finding of(String check, int batch, String headline, Diff diff, List<String> notes) {
        return new Finding(
                check, batch, headline + ": " + diff.summary(), diff.table(), notes, diff.key(), diff, null, null);
    }

    static Finding of(String check, int batch, String headline, RunFailure failure) {
        String details = failure.message().indent(2).stripTrailing()
                + (failure.sql().isEmpty()
                        ? ""
                        : "\n\n" + failure.sql().indent(2).stripTrailing());
        return new Finding(check, batch, headline, details, List.of(), List.of(), null, null, failure);
    }

    Finding noting(List<String> more) {
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Finding(check, batch, headline, details, all, key, diff, duplicates, failure);
    }

    /** Whether the check failed because there was nothing for it to see. */
    public boolean isVacuous() {
        return batch == 0;
    }

    public String message() {
        return Stream.of(headline, details, String.join("\n", notes))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }
}
