package dev.lockstep.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Defaults, keys and predicates. */
class StrategiesTest {
    private static final String MERGE = "incremental_strategy='merge', file_format='delta', ";
    private static final String DELETE_INSERT = "incremental_strategy='delete+insert', ";
    private static final String TRUTHY = "enable_truthy_nulls_equals_macro";

    /** Two stored rows for one incoming tell the strategies apart. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            duckdb     | 1,c; 2,d
            postgres   | 1,c; 2,d
            redshift   | 1,c; 2,d
            snowflake  | 1,c; 1,c; 2,d
            bigquery   | 1,c; 1,c; 2,d
            databricks | 1,c; 1,c; 2,d
            sqlserver  | 1,c; 1,c; 2,d
            spark      | 1,a; 1,b; 1,c; 2,d
            """)
    void defaultStrategy(String warehouse, String withKey) {
        Trial.on(warehouse, "unique_key='id'")
                .run("1,a; 1,b")
                .leaves("1,a; 1,b")
                .run("1,c; 2,d")
                .leaves(withKey);
        Trial.on(warehouse, "").run("1,a").run("1,a; 2,b").leaves("1,a; 1,a; 2,b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            postgres   | incremental_strategy='insert_overwrite'                | first  | not valid for this adapter
            redshift   | incremental_strategy='insert_overwrite'                | first  | not valid for this adapter
            postgres   | incremental_strategy='marge'                           | first  | could not find an incremental strategy macro
            sqlserver  | incremental_strategy='insert_overwrite'                | second | not valid for this adapter
            snowflake  | incremental_strategy='replace_where'                   | second | not valid for this adapter
            snowflake  | incremental_strategy='delete+insert', unique_key='id', tmp_relation_type='view' | first | tmp_relation_type
            bigquery   | incremental_strategy='append'                          | first  | expected one of: insert_overwrite, merge, microbatch
            bigquery   | incremental_strategy='delete+insert'                   | first  | Invalid incremental strategy
            bigquery   | incremental_strategy='insert_overwrite'                | second | requires the `partition_by` config
            bigquery   | partition_by={'field': 'dt', 'copy_partitions': true}  | first  | copy_partitions
            bigquery   | partition_by='dt'                                      | first  | Invalid partition_by config
            spark      | incremental_strategy='delete+insert'                   | first  | Invalid incremental strategy
            spark      | incremental_strategy='merge'                           | first  | delta, hudi, iceberg, not parquet
            databricks | incremental_strategy='delete+insert'                   | first  | requires a 'unique_key'
            databricks | file_format='parquet'                                  | first  | delta, hudi, not parquet
            snowflake  | unique_key='id', incremental_predicates='id > 0'       | second | must be a list
            snowflake  | unique_key='id', merge_update_columns=['v'], merge_exclude_columns=['v'] | second | Keep one of them
            """)
    void rejectsWhenTheAdapterDoes(String warehouse, String config, String run, String message) {
        if (run.equals("first")) {
            Trial.on(warehouse, config).fails("1,a", message).leaves("no table");
        } else {
            Trial.on(warehouse, config).run("1,a").fails("2,b", message).leaves("1,a");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "databricks", "spark", "sqlserver"})
    void appendIgnoresTheKey(String warehouse) {
        Trial.on(warehouse, "incremental_strategy='append', unique_key='id'")
                .run("1,a")
                .run("1,b")
                .leaves("1,a; 1,b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "databricks", "sqlserver"})
    void deleteInsertKeepsTheIncrementsDuplicates(String warehouse) {
        Trial.on(warehouse, DELETE_INSERT + "unique_key='id'")
                .run("1,a; 1,b; 2,c")
                .run("1,d; 1,e")
                .leaves("1,d; 1,e; 2,c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres   | cannot affect row a second time
            redshift   | multiple matches to update the same tuple
            snowflake  | Duplicate row detected during DML action
            bigquery   | must match at most one source row
            databricks | multiple source rows matched
            spark      | multiple source rows matched
            sqlserver  | the same row more than once
            """)
    void mergeRejectsTwoRowsForOneStoredRow(String warehouse, String message) {
        Trial trial = Trial.on(warehouse, MERGE + "unique_key='id'")
                .run("1,a")
                .run("2,b; 2,c")
                .fails("1,d; 1,d; 3,e", message);
        assertThat(trial.leaves("1,a; 2,b; 2,c").play().failure())
                .startsWith("models/m.sql")
                .contains("(id = 1)");
    }

    @Test
    void aMergeInAHookIsHeldToTheSameRule() throws SQLException {
        String hook =
                "post_hook=\"merge into {{ this }} t using (select 1 as id union all select 1) s on t.id = s.id when matched then %s\"";
        Trial.on("snowflake", hook.formatted("update set v = 'x'"))
                .fails("1,a", "Duplicate row detected")
                .leaves("1,a");
        Trial deleting = Trial.on("snowflake", hook.formatted("delete"));
        if (isDuckDb1()) {
            deleting.run("1,a; 2,b").leaves("2,b");
        } else {
            deleting.fails("1,a; 2,b", "more than once").leaves("1,a; 2,b");
        }
        Trial.on("postgres", hook.formatted("delete"))
                .fails("1,a", "a second time")
                .leaves("no table");
    }

    private static boolean isDuckDb1() throws SQLException {
        try (Connection connection = new DuckDBDriver().connect("jdbc:duckdb:", new Properties())) {
            return connection.getMetaData().getDatabaseProductVersion().startsWith("v1.");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            duckdb     | false | false | false
            postgres   | false | true  | false
            snowflake  | false | true  | false
            sqlserver  | false | true  | false
            bigquery   | false | true  | false
            redshift   | false | false | false
            spark      | false | false | false
            databricks | true  | true  | true
            """)
    void nullKeysInAMerge(String warehouse, boolean usually, boolean withFlag, boolean withFlagAndList) {
        matchesNull(Trial.on(warehouse, MERGE + "unique_key='id'"), usually);
        matchesNull(Trial.on(warehouse, MERGE + "unique_key='id'").flag(TRUTHY, true), withFlag);
        matchesNull(Trial.on(warehouse, MERGE + "unique_key=['id']").flag(TRUTHY, true), withFlagAndList);
    }

    @ParameterizedTest
    @CsvSource({
        "duckdb,false",
        "postgres,false",
        "redshift,false",
        "snowflake,false",
        "sqlserver,false",
        "databricks,true"
    })
    void nullKeysInDeleteInsert(String warehouse, boolean matches) {
        matchesNull(Trial.on(warehouse, DELETE_INSERT + "unique_key='id'").flag(TRUTHY, true), matches);
        Trial.on(warehouse, DELETE_INSERT + "unique_key=['id', 'v']")
                .run("1,NULL; 2,b")
                .run("1,NULL; 2,b")
                .leaves(matches ? "1,NULL; 2,b" : "1,NULL; 1,NULL; 2,b");
    }

    private static void matchesNull(Trial trial, boolean matches) {
        trial.run("NULL,a").run("NULL,b").leaves(matches ? "NULL,b" : "NULL,a; NULL,b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "bigquery", "databricks", "spark", "sqlserver"})
    void aRowThatPredicatesExcludeStaysBesideItsNewVersion(String warehouse) {
        Trial.on(warehouse, MERGE + "unique_key='id', incremental_predicates=['DBT_INTERNAL_DEST.id > 1']")
                .run("1,a; 2,b")
                .run("1,c; 2,d")
                .leaves("1,a; 1,c; 2,d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "sqlserver"})
    void deleteInsertPutsNoParenthesesAroundPredicates(String warehouse) {
        Trial.on(
                        warehouse,
                        DELETE_INSERT
                                + "unique_key='id', incremental_predicates=['DBT_INTERNAL_DEST.id = 2 or id = 3']")
                .run("1,a; 2,b; 3,c")
                .run("1,d; 2,e")
                .leaves("1,a; 1,d; 2,e");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark      | 2,x; 2,x
            databricks | 2,x; 2,x
            snowflake  | 1,a; 2,x
            """)
    void anOrEscapesTheKeyOfSparksMerges(String warehouse, String rows) {
        Trial.on(warehouse, MERGE + "unique_key='id', incremental_predicates=['DBT_INTERNAL_DEST.id = 1 or 1 = 1']")
                .run("1,a; 2,b")
                .run("2,x")
                .leaves(rows);
    }

    @Test
    void databricksDeleteInsertFiltersTheIncomingRows() {
        Trial.on("databricks", DELETE_INSERT + "unique_key='id', incremental_predicates=['id > 1']")
                .run("1,a; 2,b")
                .run("1,c; 2,d")
                .leaves("1,a; 2,d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "bigquery", "databricks", "spark", "sqlserver"})
    void mergeUpdatesOnlyTheChosenColumns(String warehouse) {
        for (String option : List.of("merge_update_columns=['v']", "merge_exclude_columns=['DT']")) {
            Trial.on(warehouse, MERGE + "unique_key='id', " + option, "id,v,dt")
                    .run("1,a,2026-01-01")
                    .run("1,b,2026-01-02; 2,c,2026-01-02")
                    .leaves("1,b,2026-01-01; 2,c,2026-01-02");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            skip_matched_step=true                                            | 1,b; 2,b; 3,b; 4,x
            skip_not_matched_step='true'                                      | 1,a; 2,c; 3,b
            matched_condition='s.v > t.v'                                     | 1,b; 2,c; 3,b; 4,x
            not_matched_condition='s.id < 4'                                  | 1,a; 2,c; 3,b
            not_matched_by_source_action='delete'                             | 1,a; 2,c; 4,x
            not_matched_by_source_action='update set t.v = upper(t.v)'        | 1,a; 2,c; 3,B; 4,x
            not_matched_by_source_action='delete', not_matched_by_source_condition='t.id > 3' | 1,a; 2,c; 3,b; 4,x
            """)
    void databricksMergeOptions(String options, String rows) {
        Trial.on("databricks", "unique_key='id', target_alias='t', source_alias='s', " + options)
                .run("1,b; 2,b; 3,b")
                .run("1,a; 2,c; 4,x")
                .leaves(rows);
    }

    @Test
    void databricksCountsOnlyTheMatchesThatWouldUpdate() {
        Trial.on("databricks", "unique_key='id', matched_condition='DBT_INTERNAL_SOURCE.v > DBT_INTERNAL_DEST.v'")
                .run("1,b")
                .run("1,a; 1,c")
                .fails("1,d; 1,e", "multiple source rows")
                .leaves("1,c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "bigquery", "databricks", "spark", "sqlserver"})
    void physicalSettingsHaveNoEffect(String warehouse) {
        Trial.on(
                        warehouse,
                        MERGE
                                + "unique_key='id', cluster_by=['nope'], grants={'select': ['bi']}, tags=['t'], dist='id', sort=['v'],"
                                + " tblproperties={'a': 'b'}, query_tag='q', transient=true, labels={'a': 'b'}, as_columnstore=false, persist_docs={'relation': true}")
                .run("1,a")
                .run("1,b")
                .leaves("1,b");
    }

    @Test
    void aProjectsOwnMergeCanBuildOnTheBuiltInOne() {
        Trial.on("snowflake", "unique_key='id'")
                .file("macros/merge.sql", """
                        {% macro get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
                          {{ snowflake_dml_explicit_transaction(dbt.get_merge_sql(target, source, unique_key, dest_columns, ['DBT_INTERNAL_DEST.id > 1'])) }}
                        {% endmacro %}""")
                .run("1,a; 2,a")
                .run("1,b; 2,b")
                .leaves("1,a; 1,b; 2,b");
    }
}
