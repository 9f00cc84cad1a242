package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.Explore;
import dev.lockstep.junit.IncrementalScenario;
import dev.lockstep.junit.ScenarioFiles;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

@DbtProject("parcels")
class ParcelsTest {
    // region explore
    @Explore(exclude = "scans_two_days")
    void everyIncrementalModel() {}
    // endregion

    // region around
    @IncrementalScenario(model = "scans_two_days")
    @Batch(into = "depot.scans", rows = """
            scan_id | parcel_id | scanned_at       | loaded_at
            1       | 70        | 2026-11-02 08:00 | 2026-11-02 09:00
            """)
    void keepsScansForTwoOfThreeDays(ModelRun run) {
        assertThat(run)
                .toleratesLateness(Duration.ofDays(2))
                .hasKnownFault("late row", ModelRunAssert::survivesExploration);
    }
    // endregion

    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
}
