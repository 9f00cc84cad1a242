package dev.lockstep.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.internal.duckdb.Refusal;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** insert_overwrite, replace_where and microbatch. */
class OverwriteTest {
    private static final String OVERWRITE = "incremental_strategy='insert_overwrite', unique_key='id', ";
    private static final String BY_DAY = OVERWRITE + "partition_by={'field': 'dt'}";
    private static final String COPIED = OVERWRITE + "partition_by={'field': 'dt', 'copy_partitions': true}";
    private static final String LISTED = ", partitions=[\"date '2026-01-02'\"]";
    private static final String TWO_DAYS = "1,2026-01-01; 2,2026-01-02";
    private static final String MICROBATCH =
            "incremental_strategy='microbatch', event_time='seen', begin='2026-01-01', batch_size='day', ";

    private static Trial twoDays(String warehouse, String config) {
        return Trial.on(warehouse, config, "id,dt").run(TWO_DAYS);
    }

    @ParameterizedTest
    @ValueSource(strings = {BY_DAY, COPIED, BY_DAY + ", partitions=[], incremental_predicates=['false']"})
    void bigQueryDynamicReplacesThePartitionsOfTheIncrement(String config) {
        twoDays("bigquery", config).run("").leaves(TWO_DAYS).run("1,2026-01-02").leaves("1,2026-01-01; 1,2026-01-02");
    }

    @Test
    void bigQueryStaticReplacesTheListedPartitionsAndInsertsEverything() {
        twoDays("bigquery", BY_DAY + LISTED)
                .run("1,2026-01-01; 3,2026-01-02")
                .leaves("1,2026-01-01; 1,2026-01-01; 3,2026-01-02")
                .run("")
                .leaves("1,2026-01-01; 1,2026-01-01");
    }

    @Test
    void bigQueryStaticCopyDropsTheRowsOfOtherPartitions() {
        twoDays("bigquery", COPIED + LISTED)
                .run("9,2026-01-01; 3,2026-01-02; 8,NULL")
                .leaves("1,2026-01-01; 3,2026-01-02")
                .run("")
                .leaves("1,2026-01-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {BY_DAY, BY_DAY + LISTED})
    void bigQueryNeverDeletesTheNullPartition(String config) {
        Trial.on("bigquery", config, "id,dt").run("1,NULL").run("1,NULL").leaves("1,NULL; 1,NULL");
    }

    @Test
    void bigQueryCannotCopyTheNullPartition() {
        twoDays("bigquery", COPIED).fails("3,NULL", "dt is NULL").leaves(TWO_DAYS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            datetime  | hour  | 1; 2; 3; 9
            timestamp | day   | 1; 2; 9
            datetime  | month | 1; 9
            TIMESTAMP | YEAR  | 9
            """)
    void bigQueryTruncatesToTheGranularity(String type, String granularity, String ids) {
        String config = OVERWRITE
                + "partition_by={'field': 'seen', 'data_type': '%s', 'granularity': '%s'}".formatted(type, granularity);
        String rows = Trial.on("bigquery", config, "id,seen")
                .model(config, "id, cast(seen as " + type + ") as seen")
                .run("1,2026-01-01 08:00; 2,2026-02-01 08:00; 3,2026-02-02 07:00; 4,2026-02-02 08:10")
                .run("9,2026-02-02 08:50")
                .play()
                .rows();
        assertThat(rows.replaceAll(",[^;]*", "")).isEqualTo(ids);
    }

    @Test
    void bigQueryDoesNotTruncateListedValues() {
        twoDays("bigquery", OVERWRITE + "partition_by={'field': 'dt', 'granularity': 'month'}" + LISTED)
                .run("")
                .leaves(TWO_DAYS);
        twoDays(
                        "bigquery",
                        OVERWRITE
                                + "partition_by={'field': 'dt', 'granularity': 'month'}, partitions=[\"'2026-01-01'\"]")
                .run("")
                .leaves("");
    }

    @Test
    void bigQueryReplacesWholeBucketsOfARange() {
        String range = OVERWRITE
                + "partition_by={'field': 'id', 'data_type': 'int64', 'range': {'start': 5, 'end': 25, 'interval': 10}%s}";
        Trial.on("bigquery", range.formatted(""))
                .run("5,a; 14,a; 15,a; 36,a; 45,a")
                .run("7,b; 44,b")
                .leaves("7,b; 15,a; 44,b; 45,a");
        Trial copied = Trial.on("bigquery", range.formatted(", 'copy_partitions': true"))
                .run("5,a; 15,a")
                .run("7,b")
                .leaves("7,b; 15,a");
        assertThatThrownBy(copied.run("44,b")::play)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("outside the partitions' range");
    }

    @Test
    void maxPartitionIsTheRawValueSoTheRestOfItsPartitionIsLost() {
        String config = OVERWRITE + "partition_by={'field': 'seen', 'data_type': 'timestamp'}";
        String rows = "1,2026-01-01 08:00:00; 2,2026-01-02 08:00:00; 3,2026-01-02 09:00:00";
        Trial.on("bigquery", config, "id,seen")
                .query(config, sinceMaxPartition("seen"))
                .run(rows)
                .run(rows)
                .leaves("1,2026-01-01 08:00:00+00; 3,2026-01-02 09:00:00+00");
        Trial.on("bigquery", config, "id,seen")
                .query(config, sinceMaxPartition("seen"))
                .run("")
                .run(rows)
                .leaves("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            incremental_strategy='merge'                                                             | false
            incremental_strategy='merge', on_schema_change='fail'                                    | true
            incremental_strategy='insert_overwrite', partitions=['date(2026, 1, 2)']                          | false
            incremental_strategy='insert_overwrite', partitions=['date(2026, 1, 2)'], on_schema_change='fail' | true
            """)
    void maxPartitionExistsOnlyWithAStagingTable(String options, boolean exists) {
        String config = "unique_key='id', partition_by={'field': 'dt'}, " + options;
        Trial trial = Trial.on("bigquery", config, "id,dt")
                .query(config, sinceMaxPartition("dt"))
                .run(TWO_DAYS);
        (exists ? trial.run(TWO_DAYS) : trial.fails(TWO_DAYS, "Unrecognized name: _dbt_max_partition"))
                .leaves(TWO_DAYS);
    }

    @Test
    void maxPartitionInACommentFailsTheFirstBuild() {
        Trial.on("bigquery", BY_DAY, "id,dt")
                .model(BY_DAY, "id, dt /* _dbt_max_partition */")
                .fails(TWO_DAYS, "does not exist")
                .leaves("no table");
    }

    private static String sinceMaxPartition(String column) {
        return "select id, %s from {{ source('raw', 'arrivals') }} {%% if is_incremental() %%} where %s >= _dbt_max_partition {%% endif %%}"
                .formatted(column, column);
    }

    @Test
    void theListedPartitionsCanUseAVariableOfTheHeader() {
        twoDays(
                        "bigquery",
                        BY_DAY + ", partitions=['newest'], sql_header='declare newest date default date(2026, 1, 2);'")
                .run("")
                .leaves("1,2026-01-01");
    }

    @Test
    void ingestionTimePartitionsAreRefused() {
        assertThatThrownBy(
                        twoDays("bigquery", "partition_by={'field': 'dt', 'time_ingestion_partitioning': true}")::play)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("time_ingestion_partitioning");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            snowflake  | partition_by='dt'
            databricks |
            spark      |
            """)
    void overwritesTheWholeTable(String warehouse, String options) {
        twoDays(warehouse, OVERWRITE + Objects.toString(options, ""))
                .run("3,2026-01-02")
                .leaves("3,2026-01-02")
                .run("")
                .leaves("");
    }

    @Test
    void snowflakeOverwritesByPositionUnlessColumnsAreNamed() {
        Trial.on("snowflake", OVERWRITE)
                .model(OVERWRITE, "id as a, 0 as b")
                .run("1,a")
                .model(OVERWRITE, "0 as b, id as a")
                .run("1,a")
                .leaves("0,1")
                .model(OVERWRITE + "overwrite_columns=['a', 'b']", "0 as b, id as a")
                .run("1,a")
                .leaves("1,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            databricks | partition_by='dt'
            databricks | liquid_clustered_by=['dt']
            spark      | partition_by=['dt']
            """)
    void overwritesThePartitionsOfTheIncrementNullIncluded(String warehouse, String options) {
        Trial.on(warehouse, OVERWRITE + options, "id,dt")
                .run(TWO_DAYS + "; 3,NULL")
                .run("")
                .leaves(TWO_DAYS + "; 3,NULL")
                .run("4,2026-01-02; 5,NULL")
                .leaves("1,2026-01-01; 4,2026-01-02; 5,NULL");
    }

    @Test
    void databricksOverwritesTheWholeTableWithItsFlagOff() {
        Trial.on("databricks", OVERWRITE + "partition_by='dt'", "id,dt")
                .flag("use_replace_on_for_insert_overwrite", false)
                .run(TWO_DAYS)
                .run("3,2026-01-02")
                .leaves("3,2026-01-02");
    }

    @Test
    void replaceWhere() {
        Trial.on("databricks", "incremental_strategy='replace_where', incremental_predicates='id >= 2'")
                .run("1,a; 2,a; 3,a")
                .run("2,b")
                .leaves("1,a; 2,b")
                .fails("1,c; 2,c", "does not conform")
                .fails("NULL,c", "does not conform")
                .leaves("1,a; 2,b")
                .run("")
                .leaves("1,a");
        Trial.on("databricks", "incremental_strategy='replace_where'")
                .run("1,a")
                .run("1,a")
                .leaves("1,a; 1,a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            duckdb     |                                                      | 1; 4
            postgres   | unique_key='id'                                      | 1; 2; 3; 4
            redshift   |                                                      | 1; 4
            snowflake  |                                                      | 1; 4
            sqlserver  |                                                      | 1; 4
            databricks |                                                      | 1; 4
            bigquery   | partition_by={'field': 'dt', 'granularity': 'day'}   | 1; 2; 4
            spark      | partition_by='dt'                                    | 1; 2; 4
            """)
    void microbatchCoversTheLastTwoDays(String warehouse, String options, String ids) {
        String config = MICROBATCH + Objects.toString(options, "");
        String rows = Trial.on(warehouse, config, "id,seen")
                .model(config, "id, seen, cast(seen as date) as dt")
                .next("now", "2026-01-03 12:00")
                .run("0,2025-12-31 23:59; 1,2026-01-01 00:00; 2,2026-01-02 00:00; 3,2026-01-03 08:00")
                .next("now", "2026-01-03 13:00")
                .run("8,2026-01-01 23:59; 4,2026-01-03 09:00; 9,2026-01-04 00:00")
                .play()
                .rows();
        assertThat(rows.replaceAll(",[^;]*", "")).isEqualTo(ids);
    }

    /** The model opts out of the filter, so each of the two batches brings a row of an earlier day. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            duckdb     |                                                      | 1
            postgres   | unique_key='id'                                      | 1; 2
            redshift   |                                                      | 1; 2; 2
            snowflake  |                                                      | 1; 2; 2
            sqlserver  |                                                      | 1; 2; 2
            bigquery   | partition_by={'field': 'dt', 'granularity': 'day'}   | 2
            spark      | partition_by='dt'                                    | 2
            """)
    void microbatchRowsOutsideTheWindow(String warehouse, String options, String ids) {
        String rows = unfiltered(warehouse, Objects.toString(options, ""))
                .run("2,2026-01-01 09:00")
                .play()
                .rows();
        assertThat(rows.replaceAll(",[^;]*", "")).isEqualTo(ids);
    }

    @Test
    void databricksRejectsRowsOutsideTheWindow() {
        unfiltered("databricks", "")
                .fails("2,2026-01-01 09:00", "does not conform")
                .leaves("1,2026-01-01 08:00:00,2026-01-01");
    }

    private static Trial unfiltered(String warehouse, String options) {
        return Trial.on(warehouse, "", "id,seen")
                .query(
                        MICROBATCH + options,
                        "select id, seen, cast(seen as date) as dt from {{ source('raw', 'arrivals').render() }}")
                .next("now", "2026-01-01 12:00")
                .run("1,2026-01-01 08:00")
                .next("now", "2026-01-05 12:00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            duckdb   | unique_key='id'                                        | does not support 'unique_key'
            postgres |                                                        | requires a `unique_key`
            spark    |                                                        | requires a `partition_by`
            bigquery |                                                        | requires the `partition_by`
            bigquery | partition_by={'field': 'seen', 'granularity': 'month'} | is the `batch_size`
            databricks | file_format='parquet'                                | among delta
            """)
    void microbatchNeeds(String warehouse, String options, String message) {
        Trial.on(warehouse, MICROBATCH + Objects.toString(options, ""), "id,seen")
                .next("now", "2026-01-02 12:00")
                .fails("1,2026-01-01 08:00", message)
                .play();
    }
}
