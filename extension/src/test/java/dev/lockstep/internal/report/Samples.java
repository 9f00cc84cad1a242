package dev.lockstep.internal.report;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.report.html.HtmlReport;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.verify.Scenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Entries to report on. */
public final class Samples {
    public static final Project PRICES = Project.load(Path.of("../examples/prices"));
    public static final String MARKUP = "</script></style></pre><img src=x onerror=alert(1)>&amp;<!--";

    private static final Project EVENTS = Project.load(Path.of("src/test/resources/projects/events"));

    private Samples() {}

    public static ReportEntry price(String file) {
        return ReportEntry.of(
                PRICES, Scenarios.verifyFile(PRICES, PRICES.files().root().resolve(file), spec -> spec, false));
    }

    /** A scenario of the model {@code m}, in whose SQL {@code EVENTS} is the source. */
    public static ReportEntry model(Path folder, String sql, String batches) throws IOException {
        Project project =
                EVENTS.withFiles(Map.of("models/m.sql", sql.replace("EVENTS", "{{ source('raw', 'events') }}")));
        return scenario(project, folder, "model: m\nbatches:\n" + batches);
    }

    /** A lost row, with {@link #MARKUP} wherever a user's text can stand. */
    public static ReportEntry hostile(Path folder) throws IOException {
        String model = "<b onclick=x>&lt;";
        Project project = EVENTS.withFiles(Map.of("models/" + model + ".sql", """
                {{ config(materialized='incremental', unique_key='id') }}
                select id, n, note as "@" from {{ source('raw', 'events') }} -- @
                {% if is_incremental() %} where n > (select max(n) from {{ this }}) and id <> 'x@' {% endif %}
                """.replace("@", MARKUP)));
        ReportEntry entry =
                scenario(project, folder, """
                model: "MODEL"
                description: "@"
                batches:
                  - {name: "a@", insert: {raw.events: [{id: "1@", n: 2, note: "@"}]}}
                  - {name: "b@\\u202e\\0", insert: {raw.events: [{id: "2@", n: 1, note: "@"}]}}
                """.replace("MODEL", model).replace("@", MARKUP));
        return new ReportEntry(project, entry.model(), MARKUP, entry.spec(), entry.outcomes());
    }

    public static String page(ReportEntry... entries) {
        return HtmlReport.of("test", List.of(entries));
    }

    private static ReportEntry scenario(Project project, Path folder, String yaml) throws IOException {
        Path file = Files.writeString(folder.resolve("scenario.yml"), yaml);
        return ReportEntry.of(project, Scenarios.verify(project, "scenario.yml", ScenarioFile.read(file)));
    }
}
