package dev.lockstep.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a user can write SQL, it stays inside the scenario's database. */
class SealTest {
    private static final String PRIVATE = "private-text";

    @TempDir
    Path folder;

    /** The places that take a whole statement. */
    enum Door {
        PRE_HOOK,
        ON_RUN_START,
        SQL_HEADER,
        RUN_QUERY,
        MODEL,
        BATCH_SQL,
        CHECK_QUERY
    }

    private Sandbox through(Door door, String statement) {
        Sandbox project = Sandbox.in(folder).file("../outside.csv", PRIVATE);
        String sql = statement.replace("FOLDER", folder.toString());
        String quoted = Sandbox.quoted(sql);
        return switch (door) {
            case PRE_HOOK -> project.model("{{ config(pre_hook=" + quoted + ") }}" + Sandbox.MODEL);
            case ON_RUN_START -> project.file("dbt_project.yml", "name: p\non-run-start: " + quoted);
            case SQL_HEADER -> project.model("{{ config(sql_header=" + quoted + " ~ ';') }}" + Sandbox.MODEL);
            case RUN_QUERY -> project.model("{% do run_query(" + quoted + ") %}" + Sandbox.MODEL);
            case MODEL -> project.model(Sandbox.MODEL + "); " + sql + "; select (1");
            case BATCH_SQL -> project.scenario(Sandbox.BATCHES + "  - sql: " + quoted);
            case CHECK_QUERY ->
                project.scenario(Sandbox.BATCHES + "checks: [{returnsNoRows: "
                        + Sandbox.quoted("select 1 where false); " + sql + "; select (1") + "}]");
        };
    }

    private void assertRefused(Sandbox project, String reason) {
        assertThat(project.ends(2)).contains(reason).doesNotContain(PRIVATE);
        assertThat(folder.toFile().list())
                .containsOnly("outside.csv", project.folder().getFileName().toString());
    }

    @ParameterizedTest
    @EnumSource
    void everyDoorIsSealed(Door door) {
        for (String sql : List.of(
                "select error(content) from read_text('FOLDER/outside.csv')",
                "copy (select 1) to 'FOLDER/new.csv'",
                "attach ':memory:' as other",
                "load httpfs",
                "set enable_external_access = true")) {
            assertRefused(through(door, sql), "a model under test cannot");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from 'FOLDER/outside.csv'",
                "from glob('FOLDER/*')",
                "attach 'FOLDER/new.db'",
                "export database 'FOLDER/new'",
                "install httpfs",
                "explain analyze load httpfs",
                "select st_point(1, 2)",
                "create persistent secret s (type http)",
                "set lock_configuration = false",
                "set allowed_directories = ['FOLDER']",
                "set log_query_path = 'FOLDER/new.log'",
                "explain analyze set memory_limit = '100GB'",
                "pragma enable_profiling",
                "from enable_profiling(save_location := 'FOLDER/new.json')",
                "from system.main.\"enable_logging\" ()",
                "from query('from enable_logging()')"
            })
    void refusesWhatReachesOut(String sql) {
        assertRefused(through(Door.PRE_HOOK, sql).expectingAnError(), "a model under test cannot");
    }

    @Test
    void refusesAQueryThatIsPiecedTogether() {
        assertRefused(through(Door.PRE_HOOK, "from query('from enable_' || 'logging()')"), "one plain string");
    }

    @Test
    void expressionsAreSealedToo() {
        Sandbox project = through(Door.PRE_HOOK, "select 1");
        String read = "(select error(content) from read_text('" + folder.resolve("outside.csv") + "'))";

        assertRefused(
                project.scenario(Sandbox.BATCHES + "where: " + Sandbox.quoted(read + " is null")),
                "cannot reach files");
        assertRefused(
                project.scenario(
                        Sandbox.BATCHES + "functions: [" + Sandbox.quoted("create macro f() as " + read) + "]"),
                "cannot reach files");
        assertRefused(
                project.scenario(Sandbox.BATCHES + "where: \"true)); attach ':memory:' as x; select ((1\""),
                "second statement");
        assertRefused(
                project.scenario(
                        Sandbox.BATCHES + "columns: {raw.events: {id: \"int); attach ':memory:' as x; select (1\"}}"),
                "second statement");
    }

    @Test
    void tuningIsSkippedAndMeaningIsKept() {
        through(
                        Door.PRE_HOOK,
                        "set memory_limit = '64GB'; pragma threads = 8; set temp_directory = 'FOLDER/spill'; set integer_division = true;"
                                + " from query('select 1'); select error('ignored') where 3 / 2 <> 1 or current_setting('threads') <> 1")
                .ends(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "create temp table left_over as select 1",
                "create temp macro left_over() as 1",
                "create table memory.main.left_over as select 1",
                "create macro memory.main.left_over() as 1",
                "set variable left_over = 1",
                "create secret left_over (type http)",
                "set global default_order = 'desc'"
            })
    void nothingIsLeftForTheNextTest(String sql) {
        String look =
                "select error('left over') from (select table_name from duckdb_tables() union all select name from duckdb_variables()"
                        + " union all select name from duckdb_secrets()) t(name) where name = 'left_over' or current_setting('default_order') ilike 'desc%';"
                        + " create temp macro left_over() as 2; create macro memory.main.left_over() as 2";
        // A limit of its own gives the test engines of its own.
        String[] ownEngines = {"--memory-mb", String.valueOf(1000 + Math.floorMod(sql.hashCode(), 900))};

        for (Sandbox leaving : List.of(
                Sandbox.in(folder.resolve("a")).model(Sandbox.MODEL + "); " + sql + "; select (1"),
                Sandbox.in(folder.resolve("b"))
                        .model("{{ config(pre_hook=[" + Sandbox.quoted(sql) + ", 'load httpfs']) }}"
                                + Sandbox.MODEL))) {
            leaving.scenario("checks: []\nbatches: [{insert: {raw.events: [{id: 1}]}}]")
                    .run("test", ownEngines);
            through(Door.BATCH_SQL, look).ends(0, ownEngines);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ env_var('PATH', 'unset') }} => unset
            {{ [this.getClass, this.class, ''.getClass, modules.os, run_started_at.getClass] | select('defined') | list | length }} => 0
            {{ run_query("select count(*) from duckdb_functions() where function_name = 'getenv'")[0][0] }} => 0
            {{ run_query("select current_setting('secret_directory')")[0][0] }} => none
            """)
    void templatesSeeNothingOfTheProcess(String template, String seen) {
        assertThat(Sandbox.in(folder).run("compile", "--inline", template)).isEqualTo(new Invoked(0, seen, ""));
    }
}
