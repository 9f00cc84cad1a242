package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.Scenario;
import dev.lockstep.junit.ScenarioFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** The same orders under a full refresh, an append, a merge, and dynamic and static insert_overwrite. */
@DbtProject("bigquery")
class BigQueryTest {
    private static final String STRAY_ORDER = """
            order_id | amount | ordered_at       | loaded_at
            6        | 60     | 2026-03-01 23:00 | 2026-03-05 11:00
            """;

    private static Scenario onTime(String model) {
        return Scenario.of(model)
                .project(Path.of("bigquery"))
                .key("order_id")
                .batch("raw.orders", """
                        order_id | amount | ordered_at       | loaded_at
                        1        | 10     | 2026-03-01 08:00 | 2026-03-01 09:00
                        2        | 20     | 2026-03-01 10:00 | 2026-03-01 11:00
                        3        | 30     | 2026-03-02 08:00 | 2026-03-02 09:00
                        4        | 40     | 2026-03-04 08:00 | 2026-03-04 09:00
                        """)
                .batch("raw.orders", """
                        order_id | amount | ordered_at       | loaded_at
                        5        | 50     | 2026-03-05 08:00 | 2026-03-05 09:00
                        """);
    }

    private static Scenario withStrayOrder(String model) {
        return onTime(model).batch(batch -> batch.name("stray order").insert("raw.orders", STRAY_ORDER));
    }

    @Test
    void everyWayIsRightWhileOrdersComeOnTime() {
        Stream.of("orders_append", "orders_merge", "orders_dynamic", "orders_static")
                .forEach(model -> assertThat(onTime(model).run())
                        .noDuplicateKeys()
                        .matchesModel("orders_full")
                        .idempotentUnderRerun()
                        .selectsLessThanFullRefresh()
                        .selectsAtMost(2));
    }

    @Test
    void theFullRefreshSelectsEverythingEachTime() {
        assertThat(withStrayOrder("orders_full").run().work()).hasToString("""
                batch         | run   | selected | deleted | written | full refresh
                1             | build | 4        | 0       | 4       | 4
                2             | build | 5        | 0       | 5       | 5
                3 stray order | build | 6        | 0       | 6       | 6""");
    }

    @Test
    void theMergeTakesAStrayOrderInItsStride() {
        assertThat(withStrayOrder("orders_merge").run())
                .matchesFullRefresh()
                .idempotentUnderRerun()
                .deletesAtMost(0)
                .writesAtMost(3);
    }

    @Test
    void theAppendNeverSeesIt() {
        ModelRun run = withStrayOrder("orders_append").run();
        assertThat(run).hasKnownFault(ModelRunAssert::matchesFullRefresh).hasRowCount(5);
        assertThat(run.work().ofBatch(3).deleted()).isEqualTo(2);
    }

    @Test
    void oneStrayOrderWipesAStoredDay() {
        ModelRun run = withStrayOrder("orders_dynamic").run();
        assertThat(run)
                .hasKnownFault(ModelRunAssert::matchesFullRefresh)
                .where("order_date = '2026-03-01'")
                .hasRows("""
                order_id
                6
                """);
        // region work
        assertThat(run.work()).hasToString("""
                batch         | run         | selected | deleted | written | full refresh
                1             | build       | 4        | 0       | 4       | 4
                2             | incremental | 2        | 1       | 2       | 5
                3 stray order | incremental | 3        | 4       | 3       | 6""");
        // endregion
    }

    @Test
    void anUnlistedDayDoublesOnARerun() {
        assertThat(withStrayOrder("orders_static").run())
                .matchesFullRefresh()
                .hasKnownFault(ModelRunAssert::idempotentUnderRerun);
        assertThat(withStrayOrder("orders_static")
                        .batch(batch -> batch.name("rerun"))
                        .run())
                .where("order_id = 6")
                .hasRowCount(2);
    }

    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
}
