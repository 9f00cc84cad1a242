package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExploreTest {
    private static final Path PARCELS = Path.of("../examples/parcels");

    @DbtProject("../examples/parcels")
    static class Cases {
        @Explore(budget = 4)
        void all() {}

        @Explore("scans_two_days")
        void one() {}
    }

    private static ModelRun scans(String model) {
        return Scenario.of(model)
                .project(PARCELS)
                .batch(batch -> batch.insert("depot.scans", """
                        scan_id | parcel_id | scanned_at       | loaded_at
                        501     | 70        | 2026-11-02 08:00 | 2026-11-02 09:00
                        """))
                .run();
    }

    @Test
    void eachModelIsATest() {
        Executed executed = Executed.method(Cases.class, "all");

        assertThat(executed.results()
                        .testEvents()
                        .succeeded()
                        .map(event -> event.getTestDescriptor().getDisplayName()))
                .containsExactlyInAnyOrder("scans_live", "scans_three_days");
        assertThat(executed.failure())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("scans_two_days: late row")
                .hasMessageContainingAll(
                        "4 histories, seed 0",
                        "save this as scenarios/scans_two_days_late_row.yml",
                        "model: scans_two_days");
    }

    @Test
    void parametersGiveTheSeedAndTheBudget() {
        assertThat(Executed.method(
                                Cases.class, "one", Map.of(Explore.SEED_PARAMETER, "7", Explore.BUDGET_PARAMETER, "5"))
                        .failure())
                .hasMessageContaining("5 histories, seed 7");
        assertThat(Executed.method(Cases.class, "one", Map.of(Explore.BUDGET_PARAMETER, "many"))
                        .failure())
                .hasMessage("lockstep.budget: must be a whole number, not 'many'.");
    }

    @Test
    void aLostRowIsShownWithTheScenariosOwnValues() {
        assertThatThrownBy(() -> assertThat(scans("scans_two_days")).toleratesLateness(Duration.ofDays(3)))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith(
                        "scans_two_days should tolerate rows that are 3 days late, but tolerates 2 days;"
                                + " loses a row at 2 days and 1 second.")
                .hasMessageContainingAll("501", "late row:");
    }

    @Test
    void ownRowsGetPastAFilterThatNoGuessPasses() {
        Scenario scenario =
                Models.model(Models.KEYED + "select * from EVENTS where md5(amount::varchar) = md5('2' || '0')");

        assertThat(scenario.run()).hasKnownFault(ModelRunAssert::survivesExploration);
    }

    @Test
    void latenessNeedsAnEventTime() {
        ModelRun run =
                Models.model(Models.KEYED + "select id, amount from EVENTS").run();

        assertThatThrownBy(() -> assertThat(run).toleratesLateness(Duration.ofDays(1)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("toleratesLateness proves nothing here");
        assertThatThrownBy(() -> assertThat(run).afterBatch(1).survivesExploration())
                .isInstanceOf(LockstepException.class)
                .hasMessageContaining("cannot be asked of one batch");
    }
}
