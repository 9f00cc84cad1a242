package dev.lockstep.internal.gate.touch;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.spec.Settings;
import java.util.Comparator;
import java.util.List;

/**
 * A model that the gate has to check.
 *
 * @param model as scenarios name it
 * @param incremental false for what is only there for its scenarios' sake
 * @param settings those under which the model is incremental: its first scenario's, if it has one
 * @param reasons its own first, then its ancestors'
 */
public record Touched(
        String model,
        Place place,
        boolean incremental,
        Settings settings,
        List<Reason> reasons,
        List<ScenarioEntry> scenarios) {

    public Reason.Weight weight() {
        return reasons.stream()
                .map(Reason::weight)
                .max(Comparator.naturalOrder())
                .orElse(Reason.Weight.CHECKS);
    }
}
