package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import dev.lockstep.junit.ScenarioFiles;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Currency rates reloaded over a window of dates, from a source that keeps only recent ones. */
@DbtProject("rates")
class RatesTest {
    private static final String RESTATED = """
            currency | rate_rub | rate_date
            USD      | 78.5200  | 2025-07-01
            USD      | 80.9900  | 2025-08-01
            USD      | 80.4200  | 2025-09-01
            """;

    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "raw.erp_rates", rows = """
            currency | rate_rub | rate_date
            USD      | 78.5000  | 2025-06-30
            USD      | 78.5200  | 2025-07-01
            USD      | 80.3100  | 2025-08-01
            EUR      | 91.9900  | 2025-08-31
            """)
    @Batch(
            name = "August is restated",
            vars = {"date_from: '2025-08-01'", "date_to: '2025-10-01'"},
            into = "raw.erp_rates",
            replace = true,
            rows = """
            currency | rate_rub | rate_date
            USD      | 80.9900  | 2025-08-01
            USD      | 80.4200  | 2025-09-01
            """)
    @Batch(name = "the source is empty", sql = "delete from {{ source('raw', 'erp_rates') }}")
    @interface Reloads {}

    @IncrementalScenario(
            model = "rates_window",
            key = {"currency", "rate_date"})
    @Reloads
    void aGuardedDeleteLosesNothingToAnEmptySource(ModelRun run) {
        assertThat(run).noDuplicateKeys().idempotentUnderRerun().hasRows(RESTATED);
    }

    @IncrementalScenario(
            model = "rates_unguarded",
            key = {"currency", "rate_date"})
    @Reloads
    void anUnguardedDeleteEmptiesTheWindow(ModelRun run) {
        assertThat(run).afterBatch("August is restated").hasRows(RESTATED);
        assertThatThrownBy(() -> assertThat(run).hasRows(RESTATED))
                .hasMessageContainingAll("the source is empty", "2 of 3 rows");
    }

    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
}
