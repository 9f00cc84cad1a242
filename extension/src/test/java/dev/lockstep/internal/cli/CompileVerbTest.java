package dev.lockstep.internal.cli;

import static dev.lockstep.internal.cli.Invoked.lockstep;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompileVerbTest {
    @TempDir
    Path project;

    private Invoked compile(String model, String... arguments) throws IOException {
        Files.writeString(
                project.resolve("dbt_project.yml"), "name: p\nmodels: {p: {m: {+materialized: incremental}}}");
        Path models = Files.createDirectories(project.resolve("models"));
        Files.writeString(models.resolve("m.sql"), model);
        Files.writeString(models.resolve("parent.sql"), "select 1 as a, 2 as b");
        return lockstep(Stream.concat(Stream.of("compile", "--project-dir", project.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " from missing"})
    void compilesInEitherModeWhetherOrNotTheModelRuns(String from) throws IOException {
        String model = "{{ config(full_refresh=false) }}select {{ is_incremental() }}" + from;

        assertThat(compile(model, "m")).isEqualTo(new Invoked(0, "select True" + from + "\n", ""));
        assertThat(compile(model, "m", "--full-refresh").out()).isEqualTo("select False" + from + "\n");
    }

    @Test
    void aTemplateSeesItsParentsColumns() throws IOException {
        String model =
                "select {{ adapter.get_columns_in_relation(ref('parent')) | map(attribute='name') | join(', ') }}";

        assertThat(compile(model, "--select", "+m").out())
                .isEqualTo("-- models/m.sql\nselect a, b\n\n-- models/parent.sql\nselect 1 as a, 2 as b\n\n");
    }

    @Test
    void anotherWarehousesSqlIsShownTranslatedUnlessAskedOtherwise() throws IOException {
        String model = "select 1 as `a b`";

        assertThat(compile(model, "m", "--warehouse", "bigquery").out()).contains("as \"a b\"");
        assertThat(compile(model, "m", "--warehouse", "bigquery", "--untranslated")
                        .out())
                .isEqualTo(model + "\n");
    }

    @Test
    void inlineTextComesBackWithNothingAdded() throws IOException {
        String text = "{% macro twice(n) %}{{ return(2 * n) }}{% endmacro %}{{ twice(var('n')) }} é {{ target.name }}";

        assertThat(compile("", "--inline", text, "--vars", "n: 4", "--target", "prod"))
                .isEqualTo(new Invoked(0, "8 é prod", ""));
        assertThat(compile("", "--inline", "-- {{ 1 }}\n{{ ref('parent').name }}")
                        .out())
                .isEqualTo("-- 1\nparent");
    }
}
