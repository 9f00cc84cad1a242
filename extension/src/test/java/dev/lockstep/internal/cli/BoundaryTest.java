package dev.lockstep.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A project cannot make Lockstep print files from elsewhere, or its own credentials. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
class BoundaryTest {
    private static final String PRIVATE = "hunter2";
    private static final String OUTSIDE = "leads out of the project";

    @TempDir
    Path folder;

    private Sandbox project() {
        return Sandbox.in(folder.resolve("repository"))
                .file("../.git/config", PRIVATE)
                .file("../../private/m.sql", PRIVATE)
                .file("../../private/m.csv", PRIVATE + "\n\"")
                .file("../../private/s.yml", PRIVATE + ": 1");
    }

    private static void assertRefused(Sandbox project, String reason) {
        assertThat(project.ends(2)).contains(reason).doesNotContain(PRIVATE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "model-paths: [../../private]",
                "seed-paths: [../../private]",
                "macro-paths: [../..]",
                "packages-install-path: ../../private"
            })
    void settingsStayInTheRepository(String setting) {
        assertRefused(project().file("dbt_project.yml", "name: p\n" + setting), OUTSIDE);
    }

    @ParameterizedTest
    @CsvSource({
        "models/m.sql, ../../private/m.sql",
        "models/more, ../../private",
        "scenarios/s.yml, ../../private/s.yml",
        "dbt_project.yml, ../../private/s.yml",
        "scenarios/more, ../../private"
    })
    void linksStayInTheRepository(String link, String target) throws IOException {
        assertRefused(project().link(link, target), OUTSIDE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../.git/config", ".env", "profiles.yml"})
    void credentialsInTheRepositoryAreNeitherModelsNorRows(String target) throws IOException {
        Sandbox project = project().file(target, "password: " + PRIVATE);

        assertRefused(project.scenario("batches: [{insert: {raw.events: {file: ../" + target + "}}}]"), "credentials");
        assertRefused(project.scenario(Sandbox.BATCHES).link("models/m.sql", target), "credentials");
    }

    @Test
    void aScenarioStaysInTheRepository() {
        assertRefused(project().scenario("batches: [{insert: {raw.events: {file: ../../../private/m.csv}}}]"), OUTSIDE);
        assertRefused(project().scenario("batches: [{insert: {raw.events: {file: ../../../private/n.csv}}}]"), OUTSIDE);
        assertRefused(project().scenario(Sandbox.BATCHES + "  - files: {../x.sql: select 1}"), "the project");
    }

    @Test
    void ordinaryLayoutsWork() throws IOException {
        project()
                .file("dbt_project.yml", "name: p\nmacro-paths: [../common]")
                .file("../common/a.sql", "{% macro a() %}1{% endmacro %}")
                .file("../fixtures/rows.csv", "id\n3")
                .file("../../local/dbt_project.yml", "name: local")
                .file("../../local/macros/b.sql", "{% macro b() %}1{% endmacro %}")
                .link("dbt_packages/local", "../../local")
                .file("../../home/profiles.yml", "p: {target: t, outputs: {t: {type: duckdb, schema: own}}}")
                .link("profiles.yml", "../../home/profiles.yml")
                .file(
                        "../linked.sql",
                        Sandbox.MODEL + " where {{ a() }} = {{ local.b() }} and '{{ target.schema }}' = 'own'")
                .link("models/m.sql", "../linked.sql")
                .scenario(Sandbox.BATCHES + "  - insert: {raw.events: {file: ../../fixtures/rows.csv}}")
                .ends(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password: *hunter2",
                "password: !hunter2 x",
                "password: !!int hunter2",
                "password: \"hunter2",
                "password: hunter2",
                "path: 'md:db?motherduck_token=a/hunter2'",
                "path: 'ducklake:postgres:dbname=d password=hunter2'",
                "path: 'postgres://me:hunter2@host'"
            })
    void noMessageHasACredential(String setting) {
        Sandbox project = project()
                .file("profiles.yml", "p:\n  outputs:\n    dev:\n      type: duckdb\n      " + setting)
                .model("{{ exceptions.raise_compiler_error(target ~ this) }}");

        Invoked run = project.run("test");

        assertThat(run.out() + run.err())
                .containsAnyOf("profiles.yml", "'type': 'duckdb'")
                .doesNotContain(PRIVATE);
    }
}
