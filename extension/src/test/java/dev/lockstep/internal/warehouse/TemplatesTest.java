package dev.lockstep.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What templates see of the warehouse. */
class TemplatesTest {
    private static String rendered(Trial trial, String template) {
        return trial.model("", "'" + template + "' as x").run("1,a").play().rows();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: postgres, dbname: d, schema: s    | {{ target.dbname }} {{ target.user }}                  | postgres "d"."s"."m" d lockstep
            type: redshift, dbname: d, schema: s    | {{ target.dbname }}                                    | redshift "d"."s"."m" d
            type: snowflake, database: d, schema: s | {{ target.role }} {{ target.warehouse }}               | snowflake d.s.m lockstep lockstep
            type: bigquery, project: p-1, dataset: s | {{ target.project }} {{ target.dataset }}             | bigquery `p-1`.`s`.`m` p-1 s
            type: databricks, catalog: c, schema: s | {{ target.catalog }}                                   | databricks `c`.`s`.`m` c
            type: spark, schema: s                  | {{ target.database }} {{ this.database }}              | spark s.m None None
            type: spark, schema: lake.s             | {{ target.schema }}                                    | spark lake.s.m lake.s
            type: sqlserver, database: d, schema: 1s | {{ target.database }}                                 | sqlserver "d"."1s"."m" d
            """)
    void theProfileChoosesTheWarehouse(String output, String fields, String expected) {
        Trial trial = Trial.on("", "").profile(output + ", user: ann, password: secret, token: secret");
        assertThat(rendered(
                        trial,
                        "{{ target.type }} {{ this }} " + fields + "{{ 'leak' if 'secret' in target.values() }}"))
                .isEqualTo(expected);
    }

    @Test
    void anUnknownTypeSaysWhatToSet() {
        assertThatThrownBy(Trial.on("", "").profile("type: trino").run("1,a")::play)
                .hasMessageContainingAll("profiles.yml", "'trino'", "Set `warehouse`", "snowflake");
        Trial.on("", "")
                .profile("type: trino")
                .with("warehouse", "postgres")
                .run("1,a")
                .leaves("1,a");
    }

    @ParameterizedTest
    @CsvSource({"redshift,postgres", "postgres,postgres", "databricks,spark", "snowflake,default"})
    void dispatchFallsBackToTheParentAdapter(String warehouse, String prefix) {
        String macros = Stream.of("postgres", "spark", "default")
                .map(name -> "{% macro " + name + "__who() %}" + name + "{% endmacro %}")
                .collect(Collectors.joining());
        assertThat(rendered(Trial.on(warehouse, "").file("macros/who.sql", macros), "{{ adapter.dispatch('who')() }}"))
                .isEqualTo(prefix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres   | id integer integer; v text text; n numeric numeric(9,2); x
            redshift   | id integer integer; v character varying character varying(256); n numeric numeric(9,2); x
            snowflake  | ID NUMBER NUMBER(38,0); V VARCHAR character varying(16777216); N NUMBER NUMBER(9,2); X
            bigquery   | id INT64 INT64; v STRING STRING; n NUMERIC NUMERIC; x
            databricks | id int int; v string string; n decimal decimal(9,2); x
            sqlserver  | id int int; v varchar varchar(max); n decimal decimal(9,2); x
            """)
    void columnsHaveTheWarehousesNamesAndTypes(String warehouse, String expected) {
        Trial trial = Trial.on(warehouse, "")
                .file(
                        "models/up.sql",
                        "select id, v, cast(1 as decimal(9,2)) as n from {{ source('raw', 'arrivals') }}");
        assertThat(rendered(
                        trial,
                        "{% for c in adapter.get_columns_in_relation(ref('up')) %}{{ c.name }} {{ c.dtype }} {{ c.data_type }}; {% endfor %}"
                                + "{{ run_query('select 1 as x').column_names[0] if execute }}"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"snowflake,BARE kept", "postgres,bare kept", "sqlserver,Bare kept"})
    void aQuotedNameInAResultKeepsItsCase(String warehouse, String names) {
        String query =
                "{{ run_query('select 1 as Bare, 2 as ' ~ adapter.quote('kept')).column_names | join(' ') if execute }}";
        assertThat(rendered(Trial.on(warehouse, ""), query)).isEqualTo(names);
    }

    @Test
    void adapterHelpers() {
        assertThat(
                        rendered(
                                Trial.on("bigquery", ""),
                                "{% set p = adapter.parse_partition_by({'field': 'At', 'data_type': 'timestamp'}) %}{{ p.field }} {{ p.render_wrapped(alias='t') }} {{ adapter.parse_partition_by(none) }}"))
                .isEqualTo("at timestamp_trunc(t.at, day) None");
        assertThat(rendered(Trial.on("snowflake", ""), "{{ set_query_tag() }}{{ unset_query_tag(none) }}"))
                .isEqualTo("None");
        assertThat(rendered(Trial.on("databricks", ""), "{{ adapter.is_cluster() }}"))
                .isEqualTo("False");
    }

    @Test
    void sqlServerCanUseACustomSchemaAsItIs() {
        Trial.on("sqlserver", "")
                .model("schema='10_facts'", "'{{ this.schema }}' as x")
                .run("1,a")
                .leaves("main_10_facts");
        Trial.on("sqlserver", "")
                .flag("dbt_sqlserver_use_default_schema_concat", false)
                .model("schema='10_facts'", "'{{ this.schema }}' as x")
                .run("1,a")
                .leaves("10_facts");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres   | db.information_schema.tables                | raw,arrivals,BASE TABLE
            sqlserver  | [db].INFORMATION_SCHEMA.TABLES t            | raw,arrivals,BASE TABLE
            snowflake  | DB.information_schema.tables as t           | RAW,ARRIVALS,BASE TABLE
            snowflake  | information_schema.tables                   | RAW,ARRIVALS,BASE TABLE
            snowflake  | other.information_schema.tables             | ''
            databricks | `db`.information_schema.tables              | raw,arrivals,BASE TABLE
            bigquery   | `db`.raw.INFORMATION_SCHEMA.TABLES          | raw,arrivals,BASE TABLE
            bigquery   | raw.INFORMATION_SCHEMA.TABLES               | raw,arrivals,BASE TABLE
            bigquery   | `db.region-us.INFORMATION_SCHEMA.TABLES`    | raw,arrivals,BASE TABLE
            bigquery   | `db`.main.INFORMATION_SCHEMA.TABLES         | ''
            """)
    void informationSchemaListsTables(String warehouse, String view, String rows) {
        Trial.on(warehouse, "")
                .query(
                        "",
                        "select table_schema, table_name, table_type from " + view
                                + " where lower(table_name) like 'arr%'")
                .run("")
                .leaves(rows);
    }

    @Test
    void informationSchemaKnowsOtherDatabasesAndTheirColumns() {
        Trial.on("snowflake", "")
                .file("models/up.sql", "{{ config(database='other') }} select 1 as id")
                .query(
                        "",
                        "-- {{ ref('up') }}\nselect table_catalog, table_schema, column_name, data_type from other.information_schema.columns")
                .run("")
                .leaves("OTHER,MAIN,ID,NUMBER");
        Trial.on("redshift", "")
                .query(
                        "",
                        "select schemaname, tablename from \"db\".\"pg_catalog\".\"svv_external_tables\" where redshift_database_name = 'db'")
                .run("")
                .leaves("");
    }

    /** Each macro gives one value everywhere, but for the time of day that some add to a date. */
    @ParameterizedTest
    @ValueSource(strings = {"postgres", "redshift", "snowflake", "bigquery", "databricks", "spark", "sqlserver"})
    void crossDatabaseMacros(String warehouse) {
        String cases = """
                dbt.dateadd('day', 3, a) => 2026-02-03
                dbt.dateadd('month', 1, a) => 2026-02-28
                dbt.datediff(a, b, 'day') => 61
                dbt.datediff(b, a, 'week') => -9
                dbt.datediff(a, b, 'month') => 3
                dbt.datediff(a, b, 'quarter') => 1
                dbt.datediff(a, b, 'year') => 0
                dbt.datediff(a, b, 'hour') => 1464
                dbt.date_trunc('month', b) => 2026-04-01
                dbt.last_day(b, 'month') => 2026-04-30
                dbt.last_day(b, 'quarter') => 2026-06-30
                dbt.current_timestamp() => 2026-05-01
                dbt.concat(['v', "'z'"]) => a-b-cz
                dbt.hash('id') => c4ca4238a0b923820dcc509a6f75849b
                dbt.length('v') => 5
                dbt.position("'b'", 'v') => 3
                dbt.replace('v', "'-'", "''") => abc
                dbt.right('v', 3) => b-c
                dbt.split_part('v', "'-'", 2) => b
                dbt.split_part('v', "'-'", -1) => c
                dbt.string_literal(dbt.escape_single_quotes("it's so")) => it's so
                dbt.safe_cast("'12'", dbt.type_int()) => 12
                dbt.cast('id', dbt.type_string()) => 1
                dbt.cast('id', dbt.type_bigint()) => 1
                dbt.cast('id', dbt.type_float()) => 1
                dbt.cast('id', dbt.type_numeric()) => 1
                dbt.cast(a, dbt.type_timestamp()) => 2026-01-31
                dbt.cast_bool_to_text(dbt.cast("'true'", dbt.type_boolean())) => true
                dbt.any_value('v') => a-b-c
                dbt.listagg('v', "'+'", 'order by v') => a-b-c
                """;
        SoftAssertions softly = new SoftAssertions();
        cases.lines()
                .map(line -> line.split(" => ", -1))
                .forEach(sides -> softly.assertThatCode(() -> {
                            String value = Trial.on(warehouse, "")
                                    .query(
                                            "",
                                            "{% set a, b = \"cast('2026-01-31' as date)\", \"cast('2026-04-02' as date)\" %}select {{ "
                                                    + sides[0] + " }} as x from {{ source('raw', 'arrivals') }}")
                                    .next("now", "2026-05-01 00:00")
                                    .run("1,a-b-c")
                                    .play()
                                    .rows();
                            assertThat(value.replaceFirst("( 00:00:00(\\+00)?|\\.0+)$", ""))
                                    .isEqualTo(sides[1]);
                        })
                        .as(sides[0])
                        .doesNotThrowAnyException());
        softly.assertAll();
    }
}
