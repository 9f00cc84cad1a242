package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static dev.lockstep.junit.Models.KEYED;
import static dev.lockstep.junit.Models.LATE;
import static dev.lockstep.junit.Models.LATER;
import static dev.lockstep.junit.Models.ONLY_NEW;
import static dev.lockstep.junit.Models.model;
import static dev.lockstep.junit.Models.then;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.ModelRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lockstep's shortcuts (rehearsals, skipped builds, caches, comparing text) change no verdict. */
class SoundVerdictsTest {
    private static final String WITH_SEQUENCE =
            "{{ config(pre_hook='create sequence if not exists numbers') }}" + KEYED + "select * from EVENTS";

    @Test
    void aModelThatCannotBeRehearsedIsStillCompared() {
        assertThat(then(model(WITH_SEQUENCE), LATE)).matchesQuery("select * from {{ source('raw', 'events') }}");
        assertThatThrownBy(() ->
                        assertThat(then(model(WITH_SEQUENCE + ONLY_NEW), LATE)).matchesFullRefresh())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("differs from its full refresh");
    }

    @Test
    void aVariableEndsWithItsNodeInACheckToo() {
        ModelRun run = then(
                model(
                        KEYED + "select *, coalesce(getvariable('factor'), 1) as factor from {{ ref('above') }}",
                        "models/above.sql",
                        "{{ config(materialized='table', pre_hook='set variable factor = 2') }} select * from EVENTS"),
                LATER);

        assertThat(run).matchesFullRefresh().idempotentUnderRerun();
    }

    @Test
    void aFullRefreshGivesASeedItsNewTypes() {
        ModelRun run = model(
                        KEYED + "select id, code || '' as code from EVENTS, {{ ref('codes') }}",
                        "seeds/codes.csv",
                        "code\n7")
                .batch(batch -> batch.file("seeds/codes.csv", "code\n007")
                        .file("seeds/codes.yml", "seeds: [{name: codes, config: {column_types: {code: varchar}}}]"))
                .run();

        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("007");
    }

    @Test
    void aViewThatWasDroppedIsBuiltAgain() {
        ModelRun run = then(
                model(
                        "{{ config(post_hook=\"{% do adapter.drop_relation(ref('above')) %}\") }}" + KEYED
                                + "select * from {{ ref('above') }}",
                        "models/above.sql",
                        "select * from EVENTS"),
                LATER);

        assertThat(run).matchesFullRefresh();
    }

    @Test
    void anUnchangedViewIsHeldToANewContract() {
        Scenario scenario = model(
                        KEYED + "select * from {{ ref('above') }}", "models/above.sql", "select * from EVENTS")
                .batch(
                        batch -> batch.file(
                                "models/above.yml",
                                "models: [{name: above, config: {contract: {enforced: true}}, columns: [{name: other, data_type: int}]}]"));

        assertThatThrownBy(scenario::run).isInstanceOf(AssertionError.class).hasMessageContaining("contract");
    }

    @Test
    void varsThatDifferOnlyInOrderAreNotConfused() {
        Scenario scenario = model(KEYED + "select id, '{{ var('names') | first }}' as name from EVENTS");

        for (List<String> names : List.of(List.of("one", "two"), List.of("two", "one"))) {
            Map<String, Integer> ordered = new LinkedHashMap<>();
            names.forEach(name -> ordered.put(name, 0));
            Assertions.assertThat(scenario.var("names", ordered).run().rows()).contains(names.get(0));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            interval 1 month | interval 720 hours
            'nan'::double | -'nan'::double
            'é' collate noaccent | 'e' collate noaccent
            """)
    void equalKeysThatReadDifferentlyAreDuplicates(String first, String second) {
        ModelRun run = then(
                model("{{ config(materialized='incremental') }} select case id when 2 then " + first + " else " + second
                        + " end as k, id from EVENTS" + ONLY_NEW),
                LATER);

        assertThatThrownBy(() -> assertThat(run).noDuplicateKeys("k"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("duplicate keys");
    }
}
