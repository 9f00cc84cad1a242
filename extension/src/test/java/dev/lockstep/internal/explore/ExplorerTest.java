package dev.lockstep.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.explore.promise.Assumption;
import dev.lockstep.internal.infer.TestProject;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplorerTest {
    private static final Project PRICES = Project.load(Path.of("../examples/prices"));
    private static final String EVENTS = """
            [{name: a, loaded_at_field: loaded, meta: {lockstep: {%s}}, columns: [
              {name: id, data_type: integer, tests: [unique, not_null]},
              {name: note, data_type: varchar},
              {name: loaded, data_type: timestamp}]}]""";
    private static final String KEYED = "{{ config(materialized='incremental', unique_key='id') }} ";
    private static final String NEW =
            " {% if is_incremental() %} and loaded > (select coalesce(max(loaded), '1900-01-01') from {{ this }}) {% endif %}";

    @TempDir
    Path folder;

    private static Exploration explore(Project project, String model, int budget) {
        return Explorer.explore(project, Settings.DEFAULT, model, new Explorer.Options(0, budget, null));
    }

    private Exploration explore(String meta, String sql) {
        return explore(
                new TestProject(folder)
                        .sources(EVENTS.formatted(meta))
                        .model("m", sql)
                        .load(),
                "m",
                8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            prices_by_updated_at; late row, duplicate in increment, watermark tie, empty target
            prices_unguarded; stale overwrite, empty target
            prices_guarded; empty target
            """)
    void findsEachKindInThePriceModels(String model, String kinds) {
        assertThat(explore(PRICES, model, 12).discoveries())
                .extracting(Discovery::label)
                .contains(kinds.split(", "));
    }

    @Test
    void findsThemWithoutAnyDeclaration() {
        Exploration exploration =
                explore(Project.load(Path.of("src/test/resources/conformance/lab")), "prices_unguarded", 12);

        assertThat(exploration.discoveries()).extracting(Discovery::label).contains("stale overwrite", "empty target");
        assertThat(exploration.assumptions())
                .extracting(Assumption::yaml)
                .contains("loaded_at_field: ingested_at")
                .anyMatch(yaml -> yaml.contains("{name: updated_at, data_type: \"timestamp\"}"));
    }

    @Test
    void oneSeedGivesOneAnswerOnAnyThread() {
        Supplier<String> report = () -> ExplorationText.message(explore(PRICES, "prices_unguarded", 24));
        CompletableFuture<String> beside = CompletableFuture.supplyAsync(report);

        assertThat(report.get()).isEqualTo(beside.join());
    }

    @Test
    void theSeedChoosesHistoriesAndTheBudgetOnlyAddsToThem() {
        BiFunction<Integer, Integer, List<ScenarioSpec>> histories = (seed, budget) -> Explorer.histories(
                PRICES, Settings.DEFAULT, "prices_guarded", new Explorer.Options(seed, budget, null));

        assertThat(histories.apply(1, 60))
                .startsWith(histories.apply(1, 40).toArray(ScenarioSpec[]::new))
                .isNotEqualTo(histories.apply(2, 60));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            select * from $a where md5(note) = 'beef' NEW; No generated row reached the model's output
            select 1 as id from (select count(*) from $a) {% if is_incremental() %} where false {% endif %}; incremental branch write anything
            """)
    void neverPassesOnNothing(String sql, String missing) {
        Exploration exploration = explore("", KEYED + sql.replace("NEW", NEW));

        assertThat(exploration.status()).isEqualTo(Exploration.Status.INCONCLUSIVE);
        assertThat(exploration.reason()).contains(missing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            note::integer + 1
            note::timestamp
            strptime(note, '%d/%m/%Y %H:%M:%S')
            note::json ->> 'size'
            (id * 100)::tinyint
            """)
    void valuesThatItMadeUpAreNoFinding(String expression) {
        Exploration exploration =
                explore("", KEYED + "select id, loaded, " + expression + " as value from $a where true" + NEW);

        assertThat(exploration.discoveries()).isEmpty();
        assertThat(exploration.status()).isNotEqualTo(Exploration.Status.COULD_NOT_RUN);
    }

    @Test
    void anErrorOfTheIncrementalRunAloneIsAFinding() {
        Exploration exploration = explore(
                "",
                KEYED
                        + "select id from $a {% if is_incremental() %} where id > (select max(nope) from {{ this }}) {% endif %}");

        assertThat(exploration.discoveries()).singleElement().satisfies(found -> {
            assertThat(found.check()).isEqualTo(Finding.RUN);
            assertThat(found.message()).contains("nope");
        });
    }

    @Test
    void aMergeErrorOnDuplicatesIsAFinding() {
        Project project = new TestProject(folder)
                .model(
                        "m",
                        "{{ config(materialized='incremental', unique_key='id', incremental_strategy='merge') }}"
                                + " select id, loaded_at from $a {% if is_incremental() %} where loaded_at >= (select coalesce(max(loaded_at), '1900-01-01') from {{ this }}) {% endif %}")
                .load();

        Exploration exploration = Explorer.explore(
                project,
                new Settings("postgres", null, Map.of(), Map.of(), List.of(), Map.of()),
                "m",
                new Explorer.Options(0, 12, null));

        assertThat(exploration.discoveries()).extracting(Discovery::label).contains("duplicate in increment");
    }

    @Test
    void anAcceptedKindDoesNotHideAnother() {
        String accepting =
                "{{ config(materialized='incremental', unique_key='id', meta={'lockstep': {'accept': {'empty target': 'Seeded by hand.'}}}) }}"
                        + " select * from $a where %s {%% if is_incremental() %%} and loaded > (select max(loaded) from {{ this }}) {%% endif %%}";

        Exploration sound = explore(projectOf(accepting.formatted("true")), "m", 16);
        Exploration broken = explore(projectOf(accepting.formatted("note <> 'x'")), "m", 16);

        assertThat(sound.status()).isEqualTo(Exploration.Status.PASSED);
        assertThat(ExplorationText.notes(sound)).contains("accepted empty target: Seeded by hand.");
        assertThat(broken.unaccepted()).extracting(Discovery::label).containsExactly("row leaves the result");
    }

    @Test
    void aParentKeyUnderDeleteAndInsertGivesWayToTheTestedGrain() {
        Project project = new TestProject(folder)
                .sources(EVENTS.formatted("immutable: [note]"))
                .model(
                        "m",
                        "{{ config(materialized='incremental', unique_key='part', incremental_strategy='delete+insert') }}"
                                + " select id, coalesce(note, '') as part from $a")
                .file("models/m.yml", "models: [{name: m, columns: [{name: id, tests: [unique]}]}]")
                .load();

        assertThat(explore(project, "m", 8).status()).isEqualTo(Exploration.Status.PASSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            max_latenes: 1 day; ; Did you mean 'max_lateness'?
            max_lateness: soon; ; 'soon' is not a length of time
            hazards: [delete]; ; Did you mean 'deletes'?
            immutable: [notes]; ; Did you mean 'note'?
            ; 'accept': {'late rows': 'fine'}; Did you mean 'late row'?
            ; 'accept': {'late row': ''}; without a reason
            ; 'accept': ['late row']; must give a reason
            ; 'run_every': '1 day'; Did you mean 'runs_every'?
            """)
    void aMistypedPromiseIsAnError(String ofSource, String ofModel, String message) {
        Exploration exploration = explore(
                Objects.toString(ofSource, ""),
                "{{ config(materialized='incremental', meta={'lockstep': { " + Objects.toString(ofModel, "")
                        + " } }) }} select * from $a");

        assertThat(exploration.status()).isEqualTo(Exploration.Status.COULD_NOT_RUN);
        assertThat(exploration.reason()).startsWith("models/").contains(message);
    }

    @Test
    void aValueStaysTextInAnUpdate() {
        Exploration exploration = explore(
                projectOf(KEYED + "select * from $a where note <> {% raw %}'it''s {{ x }}'{% endraw %}" + NEW),
                "m",
                20);

        assertThat(exploration.discoveries()).extracting(Discovery::label).containsExactly("row leaves the result");
        assertThat(exploration.discoveries().get(0).history()).contains("'it''s {{ x }}'");
    }

    private Project projectOf(String sql) {
        return new TestProject(folder)
                .sources(EVENTS.formatted("").replace("varchar}", "varchar, tests: [not_null]}"))
                .model("m", sql)
                .load();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zoo       | agg_referrer_daily | tolerates 3 days; loses a row at 3 days and 1 second
            zoo       | fct_parcel_scans   | tolerates 1 day and 22 hours; loses a row at 1 day, 22 hours and 1 second
            zoo       | fct_refunds        | tolerates 180 days, the most that was tried
            zoo       | agg_traffic_daily  | can lose a row that is on time
            fleet-zoo | dock_history       | tolerates 1 day and 12 hours; loses a row at 1 day, 12 hours and 1 second
            fleet-zoo | takings_by_day     | tolerates 5 days; loses a row at 5 days and 1 second
            """)
    void measuresLateness(String zoo, String model, String measured) {
        assertThat(explore(Project.load(Path.of("src/test/resources", zoo)), model, 1)
                        .lateness()
                        .describe())
                .isEqualTo(measured);
    }
}
