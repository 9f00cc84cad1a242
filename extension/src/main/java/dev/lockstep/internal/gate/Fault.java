package dev.lockstep.internal.gate;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.spec.ScenarioSpec;
import org.jspecify.annotations.Nullable;

/**
 * A finding of the explorer, held against the base.
 *
 * @param label the kind, or else the symptom
 * @param text the history and what it does to the model
 * @param scenario shows the fault
 * @param blocks false if the base has it too
 * @param standing how it was told to be new or old
 */
public record Fault(
        String label,
        String text,
        ScenarioSpec scenario,
        Finding finding,
        @Nullable Place place,
        boolean blocks,
        String standing) {}
