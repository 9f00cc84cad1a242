package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** A fact table in T-SQL with no key, whose pre-hook clears the window that the run reloads. */
@DbtProject("sqlserver")
class SqlServerTest {
    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "erp.currency_rates", rows = """
            Currency | Period     | Rate    | Multiplicity
            USD      | 2025-06-30 | 78.5000 | 1
            USD      | 2025-08-01 | 80.3100 | NULL
            JPY      | 2025-08-31 | 54.7100 | 100
            """)
    @interface FirstLoad {}

    @IncrementalScenario(
            model = "currency_rate",
            key = {"currency", "rate_date"})
    @FirstLoad
    @Batch(name = "restated", sql = "update {{ source('erp', 'currency_rates') }} set Rate = 80.99 where Rate = 80.31")
    void reloadsTheWindow(ModelRun run) {
        assertThat(run)
                .noDuplicateKeys()
                .matchesFullRefresh()
                .idempotentUnderRerun()
                .selectsLessThanFullRefresh()
                .hasRows("""
                currency | rate_date  | rate_rub
                USD      | 2025-06-30 | 78.5
                USD      | 2025-08-01 | 80.99
                JPY      | 2025-08-31 | 0.5471
                """);
    }

    @IncrementalScenario(
            model = "currency_rate",
            key = {"currency", "rate_date"})
    @FirstLoad
    @Batch(name = "the source is empty", sql = "delete from {{ source('erp', 'currency_rates') }}")
    void keepsTheWindowIfTheSourceHasNothingForIt(ModelRun run) {
        assertThat(run).deletesAtMost(0).hasRowCount(3);
    }

    @IncrementalScenario(
            model = "currency_rate",
            key = {"currency", "rate_date"})
    @FirstLoad
    @Batch(
            name = "June is restated",
            sql = "update {{ source('erp', 'currency_rates') }} set Rate = 79 where Rate = 78.5")
    void missesAChangeOutsideTheWindow(ModelRun run) {
        assertThat(run).hasKnownFault(ModelRunAssert::matchesFullRefresh);
    }

    @IncrementalScenario(model = "currency_rate")
    @Batch(
            sql =
                    "insert into {{ source('erp', 'currency_rates') }} by name select 'USD' as Currency, date '2025-07-01' as Period, 80 as Rate from range(100001)",
            into = "erp.currency_rates",
            rows = "Currency")
    @Batch(into = "erp.currency_rates", replace = true, rows = """
            Currency | Period     | Rate
            USD      | 2025-07-01 | 81
            """)
    void deletesMoreThanOneChunk(ModelRun run) {
        assertThat(run).hasRowCount(1);
        assertThat(run.work().ofBatch(2).deleted()).isEqualTo(100_001);
    }
}
