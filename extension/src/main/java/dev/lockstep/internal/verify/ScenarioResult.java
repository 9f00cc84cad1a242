package dev.lockstep.internal.verify;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What became of a whole scenario.
 *
 * @param spec null if it could not be read
 */
public record ScenarioResult(
        String name, Place place, @Nullable ScenarioSpec spec, List<Outcome> outcomes, Duration time) {

    public Status status() {
        return Status.ofAll(outcomes.stream().map(Outcome::status));
    }

    /** The checks that failed or could not run. */
    public List<Outcome> problems() {
        return outcomes.stream().filter(outcome -> outcome.status().isBad()).toList();
    }

    /** Every problem, each said once; empty if there is none. */
    public String message() {
        return problems().stream().map(Outcome::message).distinct().collect(Collectors.joining("\n\n"));
    }

    /** What a reader should know even of a pass: skipped checks and known faults. */
    public List<String> notes() {
        return outcomes.stream()
                .filter(outcome ->
                        !outcome.status().isBad() && !outcome.message().isEmpty())
                .map(Outcome::message)
                .toList();
    }
}
