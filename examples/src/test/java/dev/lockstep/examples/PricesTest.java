package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepSoftAssertions;
import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.BatchBuilder;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import dev.lockstep.junit.Scenario;
import dev.lockstep.junit.ScenarioFiles;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Crawled prices: three loads, with a repeat in the second and late rows in the third. */
@DbtProject("prices")
class PricesTest {
    // region composed
    @Retention(RetentionPolicy.RUNTIME)
    @Batch(name = "first crawl", into = "raw.raw_prices", file = "scenarios/loads/first_crawl.csv")
    @Batch(name = "crawled twice", into = "raw.raw_prices", file = "scenarios/loads/crawled_twice.csv")
    @Batch(name = "late rows", into = "raw.raw_prices", file = "scenarios/loads/late_rows.csv")
    @interface ThreeLoads {}
    // endregion

    // region sound
    @IncrementalScenario(model = "prices_guarded")
    @ThreeLoads
    void loadTimeWithAGuardKeepsTheNewestPrices(ModelRun run) {
        assertThat(run)
                .noDuplicateKeys()
                .matchesFullRefresh()
                .idempotentUnderRerun()
                .matchesModel("prices_reference")
                .passesDbtTests()
                .hasRowCount(6);
    }
    // endregion

    @IncrementalScenario(model = "prices_by_updated_at")
    @ThreeLoads
    void aCutoffOnUpdatedAtDoublesOneProductAndMissesAnother(ModelRun run) {
        assertThatThrownBy(() -> assertThat(run).noDuplicateKeys())
                .hasMessageStartingWith("prices_by_updated_at has duplicate keys after batch 2 of 3")
                .hasMessageContaining("duplicate in increment");
        assertThatThrownBy(() -> assertThat(run).afterBatch("late rows").matchesModel("prices_reference"))
                .hasMessageContainingAll("differs from prices_reference", "333000", "100004", "444000");
        assertThat(run).where("product_id not in (3, 4)").matchesModel("prices_reference");
        assertThat(run).where("product_id in (3, 4)").hasRows("""
                product_id | price
                3          | 333000
                3          | 333500
                4          | 100004
                """);
    }

    @Test
    void aFullRefreshDoesNotDeduplicateByUniqueKey() {
        ModelRun run = Scenario.of("prices_by_updated_at")
                .batch(batch -> batch.insert("raw.raw_prices", Path.of("scenarios/loads/first_crawl.csv")))
                .batch(batch -> batch.insert("raw.raw_prices", Path.of("scenarios/loads/crawled_twice.csv")))
                .batch(batch -> batch.insert("raw.raw_prices", Path.of("scenarios/loads/late_rows.csv")))
                .batch(BatchBuilder::fullRefresh)
                .run();

        assertThat(run).afterBatch(3).hasRowCount(7).afterBatch(4).hasRowCount(11);
    }

    // region known-fault
    @IncrementalScenario(model = "prices_unguarded")
    @ThreeLoads
    void loadTimeWithoutAGuardFallsBackToAnOlderPrice(ModelRun run) {
        assertThat(run).hasKnownFault("stale overwrite", ModelRunAssert::matchesFullRefresh);
        assertThat(run).where("product_id = 2").afterBatch("late rows").hasRows("""
                product_id | price
                2          | 199000
                """);
    }
    // endregion

    // region builder
    private static Scenario splitLoad(String operator) {
        return Scenario.of("prices_guarded")
                .var("watermark_operator", operator)
                .batch("raw.raw_prices", """
                        product_id | price  | updated_at       | ingested_at
                        1          | 100001 | 2026-11-01 08:00 | 2026-11-01 09:00
                        """)
                .batch("raw.raw_prices", """
                        product_id | price  | updated_at       | ingested_at
                        3          | 100003 | 2026-11-01 08:00 | 2026-11-01 09:00
                        """);
    }

    @Test
    void twoLoadsWithOneLoadTimeNeedAnInclusiveCutoff() {
        assertThat(splitLoad(">").run())
                .hasRowCount(1)
                .hasKnownFault("watermark tie", ModelRunAssert::matchesFullRefresh);
        assertThat(splitLoad(">=").run()).hasRowCount(2).matchesFullRefresh().idempotentUnderRerun();
    }
    // endregion

    // region soft
    @IncrementalScenario(model = "prices_guarded")
    @ThreeLoads
    void hasTheShapeThatReportsRelyOn(ModelRun run) {
        LockstepSoftAssertions.assertAllOf(softly -> softly.assertThat(run)
                .hasColumns("product_id integer", "price bigint", "updated_at", "ingested_at")
                .noNullKeys()
                .returnsNoRows("select * from {{ this }} where price <= 0"));
    }
    // endregion

    // region files
    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
    // endregion
}
