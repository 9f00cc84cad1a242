package dev.lockstep.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.duckdb.Session;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No check changes what another check or a later batch sees. {@code -Dlockstep.seeds=N} tries more models. */
class IndependencePropertyTest {
    private static final Project EVENTS = Project.load(Path.of("src/test/resources/projects/events"));

    /** Each is a hook with its own transaction flag, and a column that shows what the hook has done so far. */
    private static final List<List<String>> SIDE_EFFECTS = List.of(
            List.of("create table if not exists log (n int); insert into log values (1)", "(select count(*) from log)"),
            List.of("create sequence if not exists numbers", "(select nextval('numbers'))"),
            List.of("set variable runs = coalesce(getvariable('runs'), 0) + 1", "getvariable('runs')"),
            List.of(
                    "create temp table if not exists scratch (n int); insert into scratch values (1)",
                    "(select count(*) from scratch)"),
            List.of("update {{ source('raw', 'events') }} set amount = amount + 1", "1"),
            List.of("select 1", "'{{ invocation_id }}'"),
            List.of("select 1", "now()"));

    private static final List<Check> CHECKS = List.of(
            new Check.NoDuplicateKeys(List.of("id")),
            new Check.MatchesFullRefresh(Map.of()),
            new Check.IdempotentUnderRerun(),
            new Check.MatchesModel("above"),
            new Check.ReturnsNoRows("select * from {{ this }} where id > 3"));

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("lockstep.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyOrderAndSubsetOfChecksAgrees(int seed) {
        Random random = new Random(seed);
        ScenarioSpec spec = scenario(random);
        Project project = EVENTS.withFiles(files(random, seed));
        List<String> untouched = tablesAfterEachBatch(project, spec, List.of());
        List<Request> requests = new ArrayList<>(CHECKS.stream()
                .map(check -> new Request(check, Allowances.NONE, Request.USUAL_BATCHES))
                .toList());
        Collections.shuffle(requests, random);

        assertThat(tablesAfterEachBatch(project, spec, requests)).isEqualTo(untouched);
        Play together = Play.of(project, spec, requests);
        Collections.shuffle(requests, random);
        Play fewer = Play.of(project, spec, requests.subList(0, 1 + random.nextInt(3)));
        assertThat(together.verdicts().values())
                .allMatch(verdict -> verdict instanceof Verdict.Held || verdict instanceof Verdict.Broken);
        fewer.verdicts()
                .forEach((request, verdict) -> assertThat(gist(verdict)).isEqualTo(gist(together.verdict(request))));
    }

    private static String gist(Verdict verdict) {
        return verdict instanceof Verdict.Broken broken ? broken.finding().headline() : verdict.toString();
    }

    private static List<String> tablesAfterEachBatch(Project project, ScenarioSpec spec, List<Request> requests) {
        List<String> tables = new ArrayList<>();
        try (Stage stage = Stage.open(project, spec)) {
            while (stage.hasNext()) {
                stage.load();
                assertThat(stage.run(RunObserver.NONE)).isNull();
                Judge judge = new Judge(stage);
                requests.forEach(request -> judge.test(request, null));
                Session session = stage.workspace().session();
                for (List<String> name : session.text(
                                "(select schema_name || '.' || table_name from duckdb_tables() where not temporary order by 1)",
                                99)
                        .rows()) {
                    tables.add(name + " " + session.text("(from " + name.get(0) + " order by all)", 99));
                }
            }
        }
        return tables;
    }

    private static Map<String, String> files(Random random, int seed) {
        List<String> hooks = new ArrayList<>();
        StringBuilder columns = new StringBuilder("id, amount");
        for (int i = 0; i < SIDE_EFFECTS.size(); i++) {
            if (i == seed % SIDE_EFFECTS.size() || random.nextInt(6) == 0) {
                hooks.add(
                        "{'sql': \"" + SIDE_EFFECTS.get(i).get(0) + "\", 'transaction': " + random.nextBoolean() + "}");
                columns.append(", ")
                        .append(SIDE_EFFECTS.get(i).get(1))
                        .append(" as effect")
                        .append(i);
            }
        }
        String source = "{{ source('raw', 'events') }}";
        return Map.of(
                "snapshots/history.sql",
                "{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select id, max(amount) as amount from "
                        + source + " group by id {% endsnapshot %}",
                "models/above.sql",
                "{{ config(materialized='" + pick(random, "view", "table", "incremental")
                        + "') }} select id, amount from " + pick(random, source, "{{ ref('history') }}"),
                "models/m.sql",
                "{{ config(materialized='incremental', pre_hook=" + hooks + pick(random, "", ", unique_key='id'")
                        + pick(random, "", ", post_hook='create or replace table copied as from {{ this }}'")
                        + ") }} select " + columns + " from {{ ref('above') }}"
                        + pick(
                                random,
                                "",
                                " {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}"));
    }

    private static ScenarioSpec scenario(Random random) {
        StringBuilder yaml = new StringBuilder("model: m\nbatches:\n");
        for (int batch = 0; batch < 3; batch++) {
            yaml.append("  - insert: {raw.events: [{id: " + random.nextInt(5) + ", amount: " + random.nextInt(99)
                    + "}]}\n");
        }
        return ScenarioFile.parse(yaml.toString(), Path.of("random.yml"));
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
