package dev.lockstep.internal.explore;

import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.spec.Durations;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long after its event time a row may be loaded, to the second.
 *
 * @param tolerated null if even a row that is on time can be lost
 * @param loss null if no row was lost at any lateness that was tried
 */
public record Lateness(
        @Nullable Duration tolerated, @Nullable Loss loss) {
    /** The least lateness at which a row is lost, and a scenario that loses one. */
    public record Loss(Duration lateness, ScenarioSpec scenario, String history, Finding finding) {}

    /** Such as "tolerates 3 days; loses a row at 3 days and 1 second". */
    public String describe() {
        if (tolerated == null) {
            return "can lose a row that is on time";
        }
        return "tolerates " + Durations.format(tolerated)
                + (loss == null
                        ? ", the most that was tried"
                        : "; loses a row at " + Durations.format(loss.lateness()));
    }
}
