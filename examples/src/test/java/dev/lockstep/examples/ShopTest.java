package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Nested;

/** What each strategy does with rows that are already stored. */
@DbtProject("shop")
class ShopTest {
    @Nested
    class Append {
        @Retention(RetentionPolicy.RUNTIME)
        @Batch(vars = "day: '2023-08-19'", into = "raw.receipts", rows = """
                receipt_no | total | partition_date
                1          | 120   | 2023-08-19
                """)
        @Batch(vars = "day: '2023-08-20'", into = "raw.receipts", rows = """
                receipt_no | total | partition_date
                2          | 80    | 2023-08-20
                3          | 45    | 2023-08-20
                """)
        @interface TwoDays {}

        @IncrementalScenario(model = "receipts_by_day")
        @TwoDays
        void canBeRepeatedIfAHookClearsTheDay(ModelRun run) {
            assertThat(run).idempotentUnderRerun().matchesQuery("select * from {{ source('raw', 'receipts') }}");
        }

        @IncrementalScenario(model = "receipts_by_day", vars = "clear_day: false")
        @TwoDays
        void doublesTheDayWithoutTheHook(ModelRun run) {
            assertThatThrownBy(() -> assertThat(run).idempotentUnderRerun())
                    .hasMessageStartingWith("receipts_by_day changes when it is run again with no new data");
        }
    }

    @Nested
    class OnDuplicateKeys {
        @Retention(RetentionPolicy.RUNTIME)
        @Batch(name = "the first build keeps a duplicate", into = "raw.staff", rows = """
                staff_id | name | role
                1        | Aum  | DE
                1        | Aum  | DA
                """)
        @Batch(name = "one new version", into = "raw.staff", replace = true, rows = """
                staff_id | name | role
                1        | Aum  | DS
                """)
        @interface NewVersion {}

        @IncrementalScenario(model = "staff_delete_insert")
        @NewVersion
        void deleteInsertLeavesOneRow(ModelRun run) {
            assertThat(run).afterBatch(2).noDuplicateKeys().matchesFullRefresh();
        }

        @IncrementalScenario(model = "staff_merge")
        @NewVersion
        void mergeUpdatesBothCopies(ModelRun run) {
            assertThat(run)
                    .afterBatch(2)
                    .hasKnownFault(ModelRunAssert::noDuplicateKeys)
                    .hasRows("""
                    staff_id | role
                    1        | DS
                    1        | DS
                    """);
        }
    }
}
