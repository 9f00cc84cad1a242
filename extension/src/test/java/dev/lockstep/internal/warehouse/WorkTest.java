package dev.lockstep.internal.warehouse;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.Work;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.ScenarioWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The rows that runs select, delete and write. */
class WorkTest {
    private static String figures(Trial trial) {
        return trial.modelRun().work().runs().stream()
                .map(run -> run.mode() + " " + run.selected() + "/" + run.deleted() + "/" + run.written() + " of "
                        + run.fullRefresh().orElse(-1))
                .collect(Collectors.joining("; "));
    }

    @Test
    void countsEachStrategy() {
        assertThat(figures(Trial.on("postgres", "unique_key='id'")
                        .run("1,a; 1,b; 2,c")
                        .run("1,d")))
                .isEqualTo("BUILD 3/0/3 of 3; INCREMENTAL 1/2/1 of 1");
        assertThat(figures(
                        Trial.on("snowflake", "unique_key='id'").run("1,a; 1,b").run("1,d; 2,e")))
                .endsWith("INCREMENTAL 2/0/3 of 2");
        assertThat(figures(Trial.on("databricks", "unique_key='id', not_matched_by_source_action='delete'")
                        .run("1,a; 2,b; 3,c; 4,d")
                        .run("1,x; 5,y")))
                .endsWith("INCREMENTAL 2/3/2 of 2");
    }

    @Test
    void addsUpMicrobatches() {
        Trial trial = Trial.on(
                "duckdb",
                "incremental_strategy='microbatch', event_time='seen', begin='2026-01-01', batch_size='day'",
                "id,seen");
        String rows = "1,2026-01-01 08:00; 2,2026-01-02 08:00; 3,2026-01-03 08:00";
        assertThat(figures(trial.run(rows).run(rows))).isEqualTo("BUILD 3/0/3 of 3; INCREMENTAL 2/2/2 of 3");
    }

    @Test
    void countsHooksOnTheModelsTableAlone() {
        String hooks = "pre_hook=['truncate {{ this }}', \"insert into {{ source('raw', 'log') }} values (1)\"],"
                + " post_hook='with one as (select 1 as id) update {{ this }} set v = null where id in (select id from one)'";
        assertThat(figures(Trial.on("duckdb", "")
                        .run("1,a; 2,b; 3,c")
                        .model(hooks, "id, v")
                        .run("1,a")))
                .endsWith("INCREMENTAL 1/3/2 of -1");
    }

    @Test
    void aModelThatSelectsEverythingIsNotIncremental() {
        ModelRun run = Trial.on("snowflake", "unique_key='id'")
                .run("1,a")
                .run("1,a; 2,b")
                .run("1,a; 2,b")
                .modelRun();
        assertThat(run)
                .matchesFullRefresh()
                .selectsAtMost(2)
                .writesAtMost(2)
                .deletesAtMost(0)
                .afterBatch(1)
                .selectsAtMost(1);
        assertThatThrownBy(() -> assertThat(run).selectsLessThanFullRefresh()).hasMessage("""
                m selects no fewer rows than its full refresh in any incremental run

                  batch | run         | selected | deleted | written | full refresh
                  1     | build       | 1        | 0       | 1       | 1
                  2     | incremental | 2        | 0       | 2       | 2
                  3     | incremental | 2        | 0       | 2       | 2""");
        assertThatThrownBy(() -> assertThat(run).selectsAtMost(1))
                .hasMessageStartingWith("m selected 2 rows in batch 2 of 3, more than 1");
        assertThatThrownBy(() -> assertThat(run).afterBatch(3).writesAtMost(1))
                .hasMessageStartingWith("m wrote 2 rows in batch 3 of 3");
    }

    @Test
    void aPassMustMeanSomething() {
        assertThatThrownBy(() -> assertThat(Trial.on("postgres", "").run("1,a").modelRun())
                        .selectsAtMost(9))
                .hasMessageContaining("never ran incrementally");
        assertThatThrownBy(() -> assertThat(
                                Trial.on("postgres", "").run("").run("").modelRun())
                        .selectsLessThanFullRefresh())
                .hasMessageContaining("is empty or fails");
        ModelRun failing = Trial.on("snowflake", "unique_key='id'")
                .run("1,a")
                .run("1,b; 1,c")
                .modelRun();
        assertThatThrownBy(() -> assertThat(failing).selectsAtMost(9)).hasMessageContaining("Duplicate row detected");
        assertThat(failing.work().ofBatch(2).mode()).isEqualTo(Work.Mode.FAILED);
    }

    @Test
    void theChecksCanBeWrittenInAFile() {
        ScenarioSpec spec = read("[selectsLessThanFullRefresh, selectsAtMost: 1, deletesAtMost: 0, writesAtMost: 3]");
        assertThat(spec.checks())
                .containsExactly(
                        new Check.SelectsLessThanFullRefresh(),
                        new Check.SelectsAtMost(1),
                        new Check.DeletesAtMost(0),
                        new Check.WritesAtMost(3));
        assertThat(ScenarioFile.parse(ScenarioWriter.write(spec), Path.of("s.yml"))
                        .checks())
                .isEqualTo(spec.checks());
        assertThatThrownBy(() -> read("[selectsAtMost: -1]")).hasMessageContainingAll("s.yml:1", "a number of rows");
    }

    private static ScenarioSpec read(String checks) {
        return ScenarioFile.parse("{model: m, batches: [{}], checks: " + checks + "}", Path.of("s.yml"));
    }
}
