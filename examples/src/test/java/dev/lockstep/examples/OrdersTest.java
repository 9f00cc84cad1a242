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

/** Orders under a cutoff on their id, edited in place. */
@DbtProject("orders")
class OrdersTest {
    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "orders", file = "seeds/orders.csv")
    @Batch(name = "order 5", into = "orders", rows = """
            order_id | business_date | amount_vnd | status
            5        | 2026-09-03    | 25000      | paid
            """)
    @Batch(name = "boundary edit", sql = "update {{ ref('orders') }} set amount_vnd = 27000 where order_id = 5")
    @Batch(name = "old edit", sql = "update {{ ref('orders') }} set amount_vnd = 61000 where order_id = 1")
    @Batch(name = "full refresh", fullRefresh = true)
    @interface Edits {}

    @IncrementalScenario(model = "orders_from_last_id")
    @Edits
    void anIdCutoffMissesAnOldEditUntilAFullRefresh(ModelRun run) {
        assertThat(run).afterBatch("boundary edit").matchesFullRefresh();
        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh())
                .hasMessageStartingWith("orders_from_last_id differs from its full refresh after batch 4 of 5")
                .hasMessageContaining("late row");
        assertThat(run)
                .where("order_id in (1, 5)")
                .afterBatch("old edit")
                .hasRows("""
                        order_id | amount_vnd
                        1        | 60000
                        5        | 27000
                        """)
                .afterBatch("full refresh")
                .hasRows("""
                        order_id | amount_vnd
                        1        | 61000
                        5        | 27000
                        """);
    }

    @IncrementalScenario(model = "orders_changed")
    @Edits
    void comparingWithTheStoredRowsFindsEveryEdit(ModelRun run) {
        assertThat(run).noDuplicateKeys().matchesFullRefresh().idempotentUnderRerun();
    }

    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
}
