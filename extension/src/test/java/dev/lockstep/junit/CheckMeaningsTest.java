package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static dev.lockstep.junit.Models.FIRST;
import static dev.lockstep.junit.Models.KEYED;
import static dev.lockstep.junit.Models.LATE;
import static dev.lockstep.junit.Models.LATER;
import static dev.lockstep.junit.Models.ONLY_NEW;
import static dev.lockstep.junit.Models.model;
import static dev.lockstep.junit.Models.then;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pass means something, and a failure is a real one. */
class CheckMeaningsTest {
    private static final Project EVENTS = Project.load(Path.of("src/test/resources/projects/events"));
    private static final String SOUND = KEYED + "select * from EVENTS";

    @Test
    void aModelThatNeverRanIncrementallyProvesNothing() {
        for (Scenario scenario : List.of(model(SOUND), model(SOUND).batch(BatchBuilder::fullRefresh))) {
            assertThatThrownBy(() -> assertThat(scenario.run()).matchesFullRefresh())
                    .hasMessageStartingWith("matchesFullRefresh proves nothing here: m never ran incrementally.");
        }
        assertThatThrownBy(() ->
                        assertThat(then(model("select * from EVENTS"), LATER)).matchesFullRefresh())
                .hasMessageContaining("is not an incremental model (it is materialized as view)");
    }

    @Test
    void theFirstBuildAloneIsNoMatchForAFullRefresh() {
        ModelRun run = then(model(SOUND), LATER);

        assertThatThrownBy(() -> assertThat(run).afterBatch(1).matchesFullRefresh())
                .hasMessageContaining("proves nothing here: m had not run incrementally by batch 1");
        assertThat(run).afterBatch(1).noDuplicateKeys().idempotentUnderRerun();
    }

    @Test
    void emptyTablesProveNothing() {
        ModelRun run = then(model(SOUND + " where amount > 100"), LATER);

        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh()).hasMessageContaining("empty after every batch");
        assertThatThrownBy(() -> assertThat(run).hasKnownFault(ModelRunAssert::noDuplicateKeys))
                .hasMessageContaining("proves nothing");
        assertThatThrownBy(() ->
                        assertThat(then(model(SOUND), LATER)).where("id > 9").matchesFullRefresh())
                .hasMessageContaining("empty within the row filter");
    }

    @Test
    void aFaultThatALaterBatchHealsStillFails() {
        ModelRun run = model(SOUND + ONLY_NEW)
                .batch("raw.events", LATE)
                .batch(BatchBuilder::fullRefresh)
                .run();

        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh()).hasMessageContaining("after batch 2 of 3");
    }

    @Test
    void theKeyComesFromAUniqueTestOrIsMissed() {
        String appended = "{{ config(materialized='incremental') }} select * from EVENTS";
        String tested = "models: [{name: m, columns: [{name: id, data_tests: [unique]}]}]";

        assertThatThrownBy(() -> assertThat(then(model(appended), LATER)).noDuplicateKeys())
                .isInstanceOf(LockstepException.class)
                .hasMessageContaining("m has no key to check");
        assertThatThrownBy(() -> assertThat(then(model(appended, "models/m.yml", tested), LATER))
                        .noDuplicateKeys())
                .hasMessageStartingWith("m has duplicate keys after batch 2 of 2: 1 key in 2 rows");
    }

    @Test
    void nullEqualsNullInAKey() {
        ModelRun run = then(model(SOUND), "id | amount\nNULL | 1\nNULL | 2");

        assertThatThrownBy(() -> assertThat(run).noDuplicateKeys()).hasMessageContaining("duplicate keys");
        assertThatThrownBy(() -> assertThat(run).noNullKeys()).hasMessageContaining("NULL in its key (id)");
        assertThat(run).noDuplicateKeys("id", "amount").noNullKeys("amount");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "current_timestamp",
                "now()::timestamp",
                "current_date",
                "'{{ invocation_id }}'",
                "'{{ run_started_at }}'",
                "'{{ run_started_at.isoformat() }}'",
                "epoch_ms(now())",
                "now() at time zone 'Asia/Tokyo'",
                "strftime(now(), '%Y%m%d%H%M%S')",
                "strftime(now(), '%Y%m%d')::integer",
                "date_trunc('day', now())"
            })
    void anAuditColumnIsLeftOutAndFailuresSaySo(String stamp) {
        Scenario scenario = model(KEYED + "select *, " + stamp + " as built from EVENTS" + ONLY_NEW);

        assertThat(then(scenario, LATER)).matchesFullRefresh().idempotentUnderRerun();
        assertThatThrownBy(() -> assertThat(then(scenario, LATE)).matchesFullRefresh())
                .hasMessageContainingAll("1 of 2 rows", "Left out as audit columns (the run's clock or id): built");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "current_date - date '2026-01-01'",
                "current_date + id",
                "current_date - 1",
                "now() + interval 1 hour",
                "now() > timestamp '2026-03-02'",
                "least(current_date, date '2026-03-03')"
            })
    void aValueComputedFromTheClockGoesStale(String value) {
        ModelRun run = then(model(KEYED + "select *, " + value + " as age from EVENTS" + ONLY_NEW), LATER);

        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh())
                .hasMessageContaining("age")
                .hasMessageNotContaining("audit");
        assertThat(run).ignoringColumns("age").matchesFullRefresh();
    }

    @Test
    void theDayOfARunAtMidnightIsAnAuditColumn() {
        Scenario scenario = model(KEYED + "select *, current_date::timestamp as built from EVENTS" + ONLY_NEW);

        assertThat(scenario.batch(batch -> batch.now("2026-03-03")).run()).matchesFullRefresh();
    }

    @Test
    void aStoredValueThatNoRunStampedIsCompared() {
        String sql = KEYED + "select id, if(amount = 20, timestamptz '2020-01-01', now()) as open_until from EVENTS";
        ModelRun run = model(sql + ONLY_NEW)
                .batch(batch -> batch.replace("raw.events", "id | amount\n2 | 21"))
                .run();

        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh()).hasMessageContaining("2020-01-01");
    }

    @Test
    void aModelThatRefusesFullRefreshesIsStillBuiltFromNothing() {
        String protectedModel = "{{ config(full_refresh=false) }}" + SOUND + ONLY_NEW;

        assertThat(then(model(protectedModel), LATER)).matchesFullRefresh();
        assertThat(then(model(protectedModel), LATE)).hasKnownFault(ModelRunAssert::matchesFullRefresh);
    }

    @Test
    void incrementalAncestorsAreRebuiltToo() {
        Scenario scenario = model(KEYED + "select * from {{ ref('new_events') }}");

        assertThat(then(scenario, LATER)).matchesFullRefresh();
        assertThat(then(scenario, LATE)).hasKnownFault(ModelRunAssert::matchesFullRefresh);
    }

    @Test
    void snapshotsKeepTheirHistory() {
        ModelRun run = then(
                model(
                                "{{ config(materialized='incremental', unique_key='dbt_scd_id') }} select * from {{ ref('s') }}",
                                "snapshots/s.sql",
                                """
                                {% snapshot s %}
                                {{ config(unique_key='id', strategy='check', check_cols='all') }} select * from EVENTS
                                {% endsnapshot %}
                                """)
                        .batch(batch -> batch.replace("raw.events", "id | amount\n2 | 21")
                                .now("2026-03-02")),
                LATER);

        assertThat(run).matchesFullRefresh().idempotentUnderRerun().hasRows("amount\n20\n21\n30");
    }

    @Test
    void floatsMayDifferByNoiseAndNoMore() {
        String drifting =
                KEYED + "select id, 0.1::double {% if is_incremental() %} + DRIFT {% endif %} as x from EVENTS";
        ModelRun drifted = then(model(drifting.replace("DRIFT", "1e-10")), LATER);

        assertThat(then(model(drifting.replace("DRIFT", "0.2 - 0.2")), LATER)).matchesFullRefresh();
        assertThat(drifted)
                .hasKnownFault(ModelRunAssert::matchesFullRefresh)
                .withTolerance(1e-9)
                .matchesFullRefresh();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"insert into EVENTS_IN_HOOK values (100, 1)\"",
                "{'sql': \"insert into EVENTS_IN_HOOK values (100, 1)\", 'transaction': false}",
                "[\"insert into EVENTS_IN_HOOK values (100, 1)\", 'commit', 'begin']",
                "\"create sequence if not exists s; insert into EVENTS_IN_HOOK values (99 + nextval('s'), 1)\""
            })
    void noCheckLeavesTheTraceOfAHook(String hook) {
        String sql = "{{ config(materialized='incremental', post_hook=" + hook + ") }}"
                + " select count(*) as seen, max(id) as top from EVENTS";
        ScenarioSpec spec = model(sql.replace("EVENTS_IN_HOOK", "EVENTS"))
                .batch(batch -> {})
                .batch(batch -> {})
                .specIn(EVENTS);
        Verification run = new Verification(EVENTS, spec);
        List<Check> checks = new ArrayList<>(Play.DEFAULT_CHECKS);
        Check unchanged = new Check.HasRows(run.rows());
        checks.addAll(List.of(new Check.MatchesQuery("select 1"), new Check.MatchesModel("new_events"), unchanged));
        run.prepare(checks, Allowances.NONE);

        assertThat(run.test(Request.of(unchanged))).isEmpty();
        assertThat(run).hasRows("seen\n1\n2\n3");
    }

    @Test
    void aFullRefreshTakesTheScenariosVarsAndARerunTheBatchs() {
        ModelRun run = model(KEYED + "select id, amount * {{ var('factor') }} as amount from EVENTS")
                .var("factor", 2)
                .batch(batch -> batch.var("factor", 3))
                .run();

        assertThat(run).hasRows("amount\n60").idempotentUnderRerun().hasKnownFault(ModelRunAssert::matchesFullRefresh);
        assertThat(run).afterBatch(2).matchesFullRefresh(Map.of("factor", 3));
        assertThatThrownBy(() -> assertThat(run).matchesFullRefresh(Map.of("facter", 3)))
                .hasMessageContaining("Did you mean 'factor'?");
    }

    @Test
    void aFullRefreshThatFailsIsNoMismatchAndLeavesNothingForTheNextPlay() {
        String sql = KEYED + "select id, if(id = 1, error('too old'), amount) as amount from EVENTS" + ONLY_NEW;

        for (int play = 0; play < 2; play++) {
            assertThatThrownBy(() -> assertThat(then(model(sql), LATE)).matchesFullRefresh())
                    .hasMessageStartingWith("The full refresh of m failed after batch 2 of 2:")
                    .hasMessageContainingAll("models/m.sql", "too old");
        }
    }

    @Test
    void aQueryMayReadTheModelsChildrenAndMustBeValid() {
        ModelRun run = then(model(SOUND, "models/child.sql", "select sum(amount) as total from {{ ref('m') }}"), LATER);

        assertThat(run).returnsNoRows("select * from {{ ref('child') }} where total not in (20, 50);");
        assertThatThrownBy(() -> assertThat(run).returnsNoRows("select * from {{ this }} where id = 3 -- late"))
                .hasMessageStartingWith("The query must return nothing, but does after batch 2 of 2: 1 row");
        assertThatThrownBy(() -> assertThat(run).matchesQuery("select nope from {{ this }}"))
                .isInstanceOf(LockstepException.class)
                .hasMessageStartingWith("the query of matchesQuery");
    }

    @Test
    void aModelIsNoReferenceForItself() {
        assertThatThrownBy(() -> assertThat(then(model(SOUND), LATER)).matchesModel("m"))
                .hasMessageContaining("needs another model");
    }

    @Test
    void aQueryIsHeldToItsDuplicatesAndColumns() {
        ModelRun run = then(model(SOUND), LATER);
        String events = "from {{ source('raw', 'events') }}";

        assertThat(run)
                .matchesQuery("select amount, id " + events)
                .hasKnownFault(fault -> fault.matchesQuery("select id " + events)
                        .matchesQuery(events + " union all " + events)
                        .hasRows("id\n2\n3\n3")
                        .hasRows("id")
                        .hasColumns("amount", "id"));
    }

    @Test
    void aPythonModelInTheWayIsToBeNamedAsAnInput() {
        Scenario scenario =
                model(KEYED + "select * from {{ ref('scored') }}", "models/scored.py", "def model(dbt, session): pass");

        assertThatThrownBy(scenario::run)
                .isInstanceOf(LockstepException.class)
                .hasMessageContainingAll("models/scored.py", "Python model", "Name it as an input");
        assertThat(scenario.batch("scored", FIRST).run()).matchesFullRefresh();
    }

    @Test
    void aMissingPackageAsksForDbtDeps() {
        Scenario scenario = model(
                KEYED + "select {{ dbt_utils.generate_surrogate_key(['id']) }} as id from EVENTS",
                "packages.yml",
                "packages: [{package: dbt-labs/dbt_utils, version: 1.3.0}]");

        assertThatThrownBy(scenario::run).hasMessageContainingAll("models/m.sql:1", "dbt_utils", "run `dbt deps`");
    }
}
