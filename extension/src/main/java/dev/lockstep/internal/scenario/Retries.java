package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.spec.BatchSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides whether a failed run is worth another try with more columns. */
final class Retries {
    private static final Pattern ABOUT_COLUMNS = Pattern.compile("(Binder|Conversion|Catalog|Mismatch Type) Error");

    /** Ends a probe whose run has failed for want of columns that the scenario is free to leave out. */
    static final class ColumnsLacking extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient List<Input> completed;

        ColumnsLacking(List<Input> completed) {
            super(null, null, false, false);
            this.completed = completed;
        }
    }

    private final List<String> expectedErrors = new ArrayList<>();
    private final Set<List<List<Column>>> tried = new HashSet<>();

    /** A run whose message has this text is left to fail, like one that its batch expects to. */
    void expect(String error) {
        expectedErrors.add(error);
    }

    boolean mayMend(RunFailure failure, List<BatchSpec> batches) {
        Stream<String> ofBatches =
                batches.stream().map(batch -> batch.expectation().error()).filter(Objects::nonNull);
        return ABOUT_COLUMNS.matcher(failure.message()).find()
                && Stream.concat(ofBatches, expectedErrors.stream()).noneMatch(failure.message()::contains);
    }

    /** Two models may each want another type for one column, so nothing is tried twice. */
    boolean isUntried(List<Input> inputs) {
        return tried.add(inputs.stream().map(Input::columns).toList());
    }
}
