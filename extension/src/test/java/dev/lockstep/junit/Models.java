package dev.lockstep.junit;

import dev.lockstep.assertions.ModelRun;
import java.nio.file.Path;

/** Scenarios whose model is written in the test. It is named {@code m}, and {@code EVENTS} in it is the source. */
final class Models {
    static final String KEYED = "{{ config(materialized='incremental', unique_key='id') }} ";
    static final String ONLY_NEW = " {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}";
    static final String FIRST = "id | amount\n2 | 20";
    static final String LATER = "id | amount\n3 | 30";
    static final String LATE = "id | amount\n1 | 10";

    private Models() {}

    /** The first batch, {@link #FIRST} on 1 March 2026. More files follow the model as paths and texts. */
    static Scenario model(String sql, String... files) {
        return Scenario.of("m").project(Path.of("projects/events")).batch(batch -> {
            batch.insert("raw.events", FIRST).now("2026-03-01 10:00").file("models/m.sql", expanded(sql));
            for (int i = 0; i < files.length; i += 2) {
                batch.file(files[i], expanded(files[i + 1]));
            }
        });
    }

    /** Adds a batch two days after the first. */
    static ModelRun then(Scenario scenario, String rows) {
        return scenario.batch(batch -> batch.insert("raw.events", rows).now("2026-03-03 11:30"))
                .run();
    }

    private static String expanded(String text) {
        return text.replace("EVENTS", "{{ source('raw', 'events') }}");
    }
}
