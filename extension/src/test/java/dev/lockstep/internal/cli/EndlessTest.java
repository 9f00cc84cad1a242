package dev.lockstep.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What would not end is stopped, as something that could not run, and the next test runs as usual. */
class EndlessTest {
    private static final String ENDLESS = "(select sum(hash(range)) from range(1000000000000000))";
    private static final String TABLE = "{{ config(materialized='table') }}";
    private static final String[] BRIEFLY = {"--statement-seconds", "0.3"};

    @TempDir
    Path folder;

    private void assertStopped(Sandbox project, String reason, String... flags) {
        assertThat(project.ends(2, flags)).contains(reason);
        Sandbox.in(folder.resolve("next")).ends(0);
    }

    @Test
    void aQuery() {
        assertStopped(
                Sandbox.in(folder).model(TABLE + "select " + ENDLESS + " as id").expectingAnError(),
                "a statement was stopped after 0.3 s",
                BRIEFLY);
    }

    @Test
    void aViewThatOnlyTheDiffReads() {
        Sandbox project = Sandbox.in(folder).file("models/v.sql", "select " + ENDLESS + " as id");

        assertStopped(
                project.scenario(Sandbox.BATCHES + "checks: [{matchesModel: v}]"), "a statement was stopped", BRIEFLY);
    }

    @Test
    void aCheck() {
        assertStopped(
                Sandbox.in(folder).scenario(Sandbox.BATCHES + "checks: [{returnsNoRows: 'select " + ENDLESS + "'}]"),
                "a statement was stopped",
                BRIEFLY);
    }

    @Test
    void aResultThatNobodyReads() {
        assertStopped(
                Sandbox.in(folder).model("{{ config(pre_hook='from range(1000000000000000)') }}" + Sandbox.MODEL),
                "a statement was stopped",
                BRIEFLY);
    }

    @Test
    void aResultThatATemplateReads() {
        assertStopped(
                Sandbox.in(folder)
                        .model("{{ run_query('select * from range(1000000000000000)') }}")
                        .expectingAnError(),
                "at most 200000 rows");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            sqlserver => {{ config(pre_hook='while 1 = 1 begin select 1 as a end') }} select 1 as id
            duckdb => {% for i in range(99999) %}{% do run_query('select 1') %}{% endfor %} select 1 as id
            """)
    void aLoopOfStatements(String warehouse, String model) {
        assertStopped(
                Sandbox.in(folder).model(model).expectingAnError(),
                "stopped after",
                "--statement-seconds",
                "0.1",
                "--warehouse",
                warehouse);
    }

    @Test
    void theExplorerGivesUpAtTheFirst() {
        Invoked run = Sandbox.in(folder)
                .model(Sandbox.MODEL + " where id < " + ENDLESS)
                .run("explore", BRIEFLY);

        assertThat(run.out() + run.err()).contains("a statement was stopped");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aQueryThatEatsMemory() {
        assertStopped(
                Sandbox.in(folder)
                        .model(TABLE + "select range as id, hash(range) as h from range(1000000000000000)")
                        .expectingAnError(),
                "raise --memory-mb",
                "--memory-mb",
                "30");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ again() }} => calls may nest at most
            {{ config(alias=again()) }} => calls may nest at most
            {{ try_or_compiler_error('failed', again) }} => calls may nest at most
            {{ 'x' * 10 ** 12 }} => a text may have at most
            {{ (-1) ** 0.5 }} => is not supported by Lockstep
            {{ fromyaml('[' * 99 ~ ']' * 99) }} => nested at most 50 deep
            """)
    void aTemplate(String model, String reason) {
        Sandbox project = Sandbox.in(folder).file("macros/again.sql", "{% macro again() %}{{ again() }}{% endmacro %}");

        assertStopped(project.model(model).expectingAnError(), reason);
    }

    @Test
    void yaml() {
        assertStopped(Sandbox.in(folder).scenario("vars: " + "[".repeat(10_000)), "nested at most 50 deep");
        assertStopped(Sandbox.in(folder).file("dbt_project.yml", "#".repeat(17 << 20)), "may have at most");
        String aliases = IntStream.range(1, 30)
                .mapToObj(i -> "a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n")
                .collect(Collectors.joining("", "a0: &a0 [1]\n", ""));
        assertStopped(Sandbox.in(folder).scenario(aliases), "with its aliases expanded");
    }

    @Test
    void aLimitMustBeANumber() {
        assertStopped(
                Sandbox.in(folder),
                "--statement-seconds: must be a number above zero, not 'ten'.",
                "--statement-seconds",
                "ten");
    }
}
