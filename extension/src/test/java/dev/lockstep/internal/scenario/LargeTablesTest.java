package dev.lockstep.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables too large to be compared as text. */
class LargeTablesTest {
    private static final Request FULL_REFRESH = Request.of(new Check.MatchesFullRefresh(Map.of()));

    @TempDir
    Path folder;

    @Test
    void anAuditColumnIsLeftOut() throws IOException {
        assertThat(verdict("now()::timestamp")).isInstanceOf(Verdict.Held.class);
    }

    @Test
    void dataThatHappensToEqualTheClockIsCompared() throws IOException {
        assertDiffers(verdict("max(loaded) over ()"));
    }

    @Test
    void aColumnThatIsTheClockInItsFirstRowsOnlyIsCompared() throws IOException {
        assertDiffers(verdict("now()::timestamp + to_days((id = 2999)::int)"));
    }

    private static void assertDiffers(Verdict verdict) {
        assertThat(verdict)
                .isInstanceOfSatisfying(
                        Verdict.Broken.class,
                        broken -> assertThat(broken.finding().message()).contains("3000 of 3001 rows"));
    }

    private Verdict verdict(String stamp) throws IOException {
        Path models = Files.createDirectory(folder.resolve("models"));
        Files.writeString(folder.resolve("dbt_project.yml"), "name: large");
        Files.writeString(models.resolve("sources.yml"), "sources: [{name: raw, tables: [{name: t}]}]");
        Files.writeString(
                models.resolve("stamped.sql"),
                "{{ config(materialized='incremental', unique_key='id') }} select id, " + stamp
                        + " as stamp from {{ source('raw', 't') }}"
                        + " {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %} order by id");
        ScenarioSpec spec = ScenarioFile.parse("""
                model: stamped
                columns: {raw.t: {id: integer, loaded: timestamp}}
                batches:
                  - now: 2026-03-05 09:00:00
                    sql: insert into {{ source('raw', 't') }} select range, '2026-03-05 09:00:00' from range(3000)
                  - now: 2026-03-06 09:00:00
                    sql: insert into {{ source('raw', 't') }} values (3000, '2026-03-06 09:00:00')
                """, folder.resolve("large.yml"));
        return Play.of(Project.load(folder), spec, List.of(FULL_REFRESH)).verdict(FULL_REFRESH);
    }
}
