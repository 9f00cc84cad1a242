package dev.lockstep.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hooks, and what a failed run leaves. */
class FailedRunsTest {
    private static final String DELETES = "pre_hook='delete from {{ this }} where id = 1'";
    private static final String BROKEN = "id, nope as v";
    private static final String LOGS = "\"insert into {{ source('raw', 'log') }} (id) values (%d)\"";

    @ParameterizedTest
    @CsvSource({
        "duckdb,true",
        "postgres,true",
        "redshift,true",
        "sqlserver,true",
        "snowflake,false",
        "bigquery,false",
        "spark,false",
        "databricks,false"
    })
    void aFailedRunIsUndoneOnlyInATransaction(String warehouse, boolean undone) {
        failsAfterItsPreHook(Trial.on(warehouse, "")).leaves(undone ? "1,a; 2,b" : "2,b");
        Trial.on(warehouse, "")
                .run("1,a")
                .model("post_hook='delete from nowhere where 1 = 1'", "id, v")
                .fails("2,b", "nowhere")
                .leaves(undone ? "1,a" : "1,a; 2,b");
    }

    @Test
    void transactionsCanBeTurnedOff() {
        failsAfterItsPreHook(Trial.on("", "").profile("type: duckdb, disable_transactions: true"))
                .leaves("2,b");
        failsAfterItsPreHook(Trial.on("", "").profile("type: postgres, autocommit: true"))
                .leaves("2,b");
        failsAfterItsPreHook(Trial.on("sqlserver", "").flag("dbt_sqlserver_use_dbt_transactions", false))
                .leaves("2,b");
        String skip = "redshift_skip_autocommit_transaction_statements";
        failsAfterItsPreHook(Trial.on("redshift", "").flag(skip, true)).leaves("2,b");
        failsAfterItsPreHook(Trial.on("", "")
                        .profile("type: redshift, autocommit: false")
                        .flag(skip, true))
                .leaves("1,a; 2,b");
    }

    private static Trial failsAfterItsPreHook(Trial trial) {
        return trial.run("1,a; 2,b").model(DELETES, BROKEN).fails("3,c", "nope");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres   | 1,a; 2,b
            sqlserver  | 2,b
            snowflake  | 2,b
            databricks | 2,b
            spark      | no table
            """)
    void aFailedFullRefresh(String warehouse, String rows) {
        Trial.on(warehouse, "")
                .run("1,a; 2,b")
                .model(DELETES, BROKEN)
                .next("full_refresh", true)
                .fails("3,c", "nope")
                .leaves(rows);
    }

    @Test
    void onSnowflakeOnlyMicrobatchLeavesItsDelete() {
        String keyed = "incremental_strategy='delete+insert', unique_key='id'";
        Trial.on("snowflake", keyed)
                .run("1,a")
                .model(keyed, "id")
                .fails("1,b", "v")
                .leaves("1,a");
        String batched =
                "incremental_strategy='microbatch', event_time='seen', begin='2026-01-01', batch_size='day', lookback=0";
        Trial.on("snowflake", batched, "id,seen")
                .next("now", "2026-01-01 12:00")
                .run("1,2026-01-01 08:00")
                .model(batched, "seen")
                .fails("1,2026-01-01 08:00", "id")
                .leaves("");
    }

    @ParameterizedTest
    @CsvSource({
        "duckdb,true",
        "postgres,true",
        "redshift,true",
        "sqlserver,true",
        "snowflake,false",
        "bigquery,false",
        "spark,false",
        "databricks,false"
    })
    void hooksOutsideTheTransaction(String warehouse, boolean run) {
        assertThat(logOfHooks(Trial.on(warehouse, ""))).isEqualTo(run ? "1; 2; 3" : "2");
    }

    @Test
    void databricksSecondMaterializationRunsThemAll() {
        assertThat(logOfHooks(Trial.on("databricks", "").flag("use_materialization_v2", true)))
                .isEqualTo("1; 2; 3");
    }

    private static String logOfHooks(Trial trial) {
        String config = "pre_hook=[before_begin(%s), %s], post_hook=after_commit(%s)"
                .formatted(LOGS.formatted(1), LOGS.formatted(2), LOGS.formatted(3));
        return trial.model(config, "id, v").run("1,a").play().log();
    }

    @Test
    void aHookCanBeReplacedOrSkipped() {
        Trial.State state = Trial.on(
                        "snowflake",
                        "pre_hook='call audit.begin_run()', post_hook=['call audit.end_run()', " + LOGS.formatted(2)
                                + "]")
                .with("hooks", Map.of("begin_run", "insert into {{ source('raw', 'log') }} values (1)", "end_run", ""))
                .run("1,a")
                .play();
        assertThat(state.log()).isEqualTo("1; 2");
    }

    @Test
    void aScenarioCanSupplyAFunction() {
        Trial.on("snowflake", "")
                .model("", "lib.twice(id) as id, db.utils.shout(v) as v")
                .with(
                        "functions",
                        List.of("create macro twice(x) as 2 * x", "create macro utils.shout(s) as upper(s) || '!'"))
                .run("1,a")
                .run("2,b")
                .leaves("2,A!; 4,B!");
    }
}
